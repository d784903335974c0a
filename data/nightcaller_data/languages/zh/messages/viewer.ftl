# 复盘页和观战页共用。
viewer-secrets = 上帝视角
viewer-seats = 座位
viewer-talk = 场上发言
viewer-controls = 播放控制
viewer-speed = 倍速
viewer-play = 播放
viewer-pause = 暂停
viewer-line = 下一句
viewer-keys = 空格播放或暂停，逗号、句号逐句翻看，− 和 + 调倍速。{ $secrets ->
    [yes] S 开关上帝视角。
   *[no] {""}
}
viewer-night = 天黑请闭眼。
viewer-no-thoughts = 这一步还没有 AI 做决定。
undercover-replay-doubt = 怀疑自己：{ $percent }%
