太阳:
  is: natural space round heat everyday huge sky
  brings: 晒, 东升西落, 后羿, 阳光, 恒星, 公公, 刺眼, 白天, 能, 向日葵, 天, 天上, 抬头
  says: natural=不是人造的 | space=在宇宙里待着 | round=看着圆圆的 | heat=能把人烤得发烫 | everyday=几乎天天见 | huge=大得没法想象 | sky=得抬头去看
  own: 不能直接盯着看 | 据说以前有十个 | 打西边出来就怪了 | 儿歌里叫它公公
月亮:
  is: natural space night round poetry light myth sky
  brings: 嫦娥, 中秋, 圆缺, 玉兔, 弯, 思乡, 代表, 李白, 卫星, 十五, 天, 天上, 抬头
  says: natural=不是人造的 | space=在宇宙里待着 | night=晚上才看得清 | round=有时候圆圆的 | poetry=古人特别爱写 | light=看着会发光 | myth=有不少传说 | sky=得抬头去看
  own: 有时胖有时瘦 | 能代表我的心 | 据说指它会被割耳朵 | 猴子想从井里捞它
星星:
  is: natural space night light poetry sky
  brings: 眨眼, 一闪, 数, 摘, 北斗, 满天, 望远镜, 五角, 座, 亮晶晶, 天, 天上, 抬头
  says: natural=不是人造的 | space=在宇宙里待着 | night=晚上才看得清 | light=看着会发光 | poetry=古诗里常见 | sky=得抬头去看
  own: 怎么也数不清 | 会眨眼睛 | 宠孩子就说给你摘 | 好评要给五颗
流星:
  is: natural space night fast brief rare light sky
  brings: 许愿, 划过, 雨, 陨石, 花园, 尾巴, 狮子座, 坠落, 锤, 蝴蝶剑, 天, 天上, 抬头
  says: natural=不是人造的 | space=是从宇宙来的 | night=晚上才看得清 | fast=速度特别快 | brief=一下就没了 | rare=难得碰上一回 | light=看着会发光 | sky=得抬头去看
  own: 看见了赶紧许愿 | 一划就没了 | 多了就叫一场雨 | 道明寺那部剧名里有
银河:
  is: natural space night huge myth poetry pretty sky
  brings: 牛郎织女, 系, 星, 鹊桥, 带, 光年, 瀑布, 星空, 天, 天上, 抬头, 九天, 护卫队
  says: natural=不是人造的 | space=在宇宙里待着 | night=晚上才看得清 | huge=大得没法想象 | myth=有不少传说 | poetry=古诗里常见 | pretty=看着特别美 | sky=得抬头去看
  own: 隔开了一对夫妻 | 城里很难看到 | 传说是簪子划出来的 | 李白把瀑布看成它
彩虹:
  is: natural colourful curved rain pretty rare brief sky
  brings: 七色, 雨后, 桥, 风雨, 屁, 糖, 折射, 赤橙, 拱, 阳光, 天, 天上, 抬头
  says: natural=是自然现象 | colourful=颜色特别多 | curved=样子弯弯的 | rain=下过雨容易有 | pretty=看着特别美 | rare=难得碰上一回 | brief=一会儿就没了 | sky=得抬头去看
  own: 经历风雨才能见 | 夸人的话也叫这个 | 洒水车后面也能有 | 有种糖叫这名
极光:
  is: natural colourful night rare pretty light photo sky
  brings: 北欧, 冰岛, 绿色, 漠河, 挪威, 磁场, 追, 欧若拉, 飘带, 北极, 天, 天上, 抬头
  says: natural=是自然现象 | colourful=有好几种颜色 | night=晚上才看得清 | rare=难得碰上一回 | pretty=看着特别美 | light=自己就会亮 | photo=见了肯定要拍照 | sky=得抬头去看
  own: 得去很冷的地方追 | 像飘动的绿帘子 | 很多人为它飞去冰岛 | 漠河偶尔能等到
云:
  is: natural white weather poetry common photo sky
  brings: 飘, 棉花糖, 朵, 乌, 筋斗, 盘, 形状, 浮, 遮, 多, 天, 天上, 抬头
  says: natural=不是人造的 | white=多半是白的 | weather=看它能猜天气 | poetry=古诗里常见 | photo=好看了会拍一张 | sky=得抬头去看
  own: 形状随便你想象 | 网盘也叫这个 | 坐飞机能从里面穿过 | 孙悟空拿它当车
晚霞:
  is: natural red pretty photo brief poetry sky
  brings: 傍晚, 火烧云, 夕阳, 黄昏, 放学, 天边, 行千里, 余晖, 落日, 粉, 天, 天上, 抬头
  says: natural=是自然现象 | red=看着红红的 | pretty=看着特别美 | photo=见了肯定要拍照 | brief=一会儿就没了 | poetry=古诗里常见 | sky=得抬头去看
  own: 下班路上的惊喜 | 半边天都染了色 | 老话说有它能行千里 | 课文里叫它火烧云
日食:
  is: natural space rare brief textbook sky
  brings: 天狗, 遮, 月亮, 全, 环, 天黑, 观测, 几十年, 贝利珠, 天, 天上, 抬头, 墨镜
  says: natural=是自然现象 | space=天文迷很关注 | rare=难得碰上一回 | brief=一会儿就没了 | textbook=课本里学过 | sky=得抬头去看
  own: 古人以为被狗吃了 | 白天突然变黑 | 得戴专门的眼镜看 | 是月亮挡在了中间
闪电:
  is: natural weather light fast rain danger brief sky
  brings: 劈, 打雷, 避雷针, 富兰克林, 侠, 树懒, 雷, 裂, 伏特, 天, 天上, 抬头, 一道
  says: natural=是自然现象 | weather=天气不好才有 | light=一下子特别亮 | fast=速度特别快 | rain=常跟着雨来 | danger=碰上了很危险 | brief=一下就没了 | sky=得抬头去看
  own: 先看见后听见 | 一道劈下来 | 有只树懒叫这名 | 富兰克林放风筝引它
打雷:
  is: natural weather loud rain scary summer brief
  brings: 轰隆, 劈, 发誓, 闪电, 雷公, 捂耳朵, 树下, 下雨, 渡劫, 呼噜, 天, 天上, 抬头
  says: natural=是自然现象 | weather=天气不好才有 | loud=声音特别大 | rain=常跟着雨来 | scary=有人特别怕 | summer=夏天比较多 | brief=一阵就过去了
  own: 乱发誓的人会怕 | 这时别躲树下 | 老人会让你拔插头 | 呼噜太响就像它
下雨:
  is: natural water wet falls common poetry weather
  brings: 伞, 淋湿, 滴答, 积水, 收衣服, 阴天, 梅, 萧敬腾, 睡觉, 乌云, 天气, 预报, 出门
  says: natural=是自然现象 | water=到处都是水 | wet=弄得湿漉漉的 | falls=从天上往地上落 | common=一点都不稀奇 | poetry=古诗里常见 | weather=天气预报会说
  own: 得赶紧收衣服 | 这时候最好睡觉 | 刚洗完车它准来 | 萧敬腾走到哪带到哪
下雪:
  is: natural winter falls ice north pretty weather
  brings: 雪人, 打雪仗, 瑞, 鹅毛, 路滑, 初, 南方人, 脚印, 扫, 飘, 天气, 预报, 出门
  says: natural=是自然现象 | winter=冬天才会有 | falls=从天上往地上落 | ice=想想就觉得冷 | north=北方比较多 | pretty=看着特别美 | weather=天气预报会说
  own: 南方人见了很激动 | 一夜之间全白了 | 出门踩着咯吱响 | 韩剧说这天要吃炸鸡
冰雹:
  is: natural ice falls hard disaster rare brief weather outdoor
  brings: 砸, 车, 鸡蛋, 庄稼, 夏天, 噼里啪啦, 坑, 对流, 颗, 天气, 预报, 出门, 疙瘩
  says: natural=是自然现象 | ice=摸着冻手 | falls=从天上往下掉 | hard=硬邦邦的 | disaster=会造成不少损失 | rare=难得碰上一回 | brief=一阵就过去了 | weather=天气预报会说 | outdoor=在外面最怕碰上
  own: 能把车砸出坑 | 夏天也会从天上砸下来 | 大的能赶上鸡蛋 | 打在窗上噼里啪啦
台风:
  is: natural air disaster summer sea rain danger weather
  brings: 登陆, 沿海, 停课, 眼, 名字, 级, 广东, 预警, 刮, 山竹, 天气, 预报, 出门
  says: natural=是自然现象 | air=能把东西刮跑 | disaster=破坏力特别大 | summer=夏天比较多 | sea=是从海上来的 | rain=会带来大雨 | danger=碰上了很危险 | weather=天气预报会说
  own: 每个都有名字 | 中心反而很平静 | 广东学生盼它来停课 | 窗户上要贴米字
龙卷风:
  is: natural air spin disaster danger fast rare weather outdoor
  brings: 周杰伦, 漏斗, 美国, 卷走, 爱情, 旋涡, 屋顶, 绿野仙踪, 停车场, 柱, 天气, 预报, 出门
  says: natural=是自然现象 | air=能把东西刮跑 | spin=会不停地转 | disaster=破坏力特别大 | danger=碰上了很危险 | fast=速度特别快 | rare=难得碰上一回 | weather=算是极端天气 | outdoor=在外面最怕碰上
  own: 像个大漏斗 | 爱情来得像它 | 能把牛带上天 | 美国有人开车追它
沙尘暴:
  is: natural air yellow north spring annoying weather outdoor
  brings: 口罩, 黄沙, 北京, 土, 蒙古, 能见度, 迷眼, 植树, 昏暗, 刮, 天气, 预报, 出门
  says: natural=是自然现象 | air=是跟着大风来的 | yellow=看着一片黄 | north=北方比较多 | spring=春天比较多 | annoying=碰上了真烦 | weather=天气预报会说 | outdoor=在外面最怕碰上
  own: 出门一嘴土 | 天都变黄了 | 大妈拿纱巾包住头 | 多种树就是为了防它
雾:
  is: natural white wet morning poetry weather outdoor
  brings: 看不清, 朦胧, 能见度, 封路, 重庆, 伦敦, 散, 仙境, 一头, 茫茫, 天气, 预报, 出门
  says: natural=是自然现象 | white=看着白茫茫的 | wet=感觉潮乎乎的 | morning=早上比较多 | poetry=古诗里常见 | weather=天气预报会说 | outdoor=出门才碰得到
  own: 高速会因它封路 | 太阳出来就散 | 草船借箭全靠它 | 在它里面看花看不清
雾霾:
  is: grey air annoying north weather outdoor
  brings: 口罩, 污染, pm2.5, 净化器, 爆表, 咳嗽, 尾气, 限行, 蓝, 能见度, 天气, 预报, 出门
  says: grey=看着灰蒙蒙的 | air=空气变得不好 | annoying=碰上了真烦 | north=北方比较多 | weather=天气预报会说 | outdoor=在外面躲不开
  own: 出门得戴口罩 | 指数会爆表 | 净化器靠它卖火了 | 有种蓝色以它命名
霜:
  is: natural white ice cold morning autumn poetry weather outdoor
  brings: 降, 茄子, 窗, 打, 结, 月光, 鬓, 草, 天气, 预报, 出门, 地上, 雪上加
  says: natural=是自然现象 | white=看着白白的 | ice=是冻出来的 | cold=摸着冰凉的 | morning=早上比较多 | autumn=深秋开始有 | poetry=古诗里常见 | weather=天气冷了才有 | outdoor=出门才看得到
  own: 茄子被它打蔫 | 李白把月光看成它 | 雪上再加它就更惨 | 擦脸的也叫这个
露珠:
  is: natural water morning tiny clear round poetry outdoor
  brings: 叶子, 清晨, 晶莹, 蒸发, 草尖, 荷叶, 滚, 凝结, 打湿, 朝, 天气, 预报, 出门
  says: natural=是自然形成的 | water=其实就是水 | morning=早上比较多 | tiny=个头特别小 | clear=看着是透明的 | round=长得圆溜溜的 | poetry=古诗里常见 | outdoor=出门才看得到
  own: 太阳一出就没了 | 在叶子上打滚 | 走过草地会湿裤脚 | 古人收集它来泡茶
地震:
  is: natural sad disaster danger scary rare
  brings: 晃, 级, 汶川, 日本, 板块, 余, 桌子, 预警, 倒塌, 唐山, 灾难, 逃, 救援
  says: natural=是自然现象 | sad=看新闻很难受 | disaster=破坏力特别大 | danger=碰上了很危险 | scary=想想就害怕 | rare=不是经常碰上
  own: 吊灯会先晃 | 得赶紧往空旷处跑 | 手机会倒计时预警 | 张衡造过仪器测它
海啸:
  is: natural sea water huge rare fast disaster danger scary
  brings: 巨浪, 地震, 印尼, 日本, 淹没, 退潮, 高处, 山呼, 预警, 岸, 灾难, 逃, 救援
  says: natural=是自然现象 | sea=住岸边的最怕 | water=到处都是水 | huge=人在跟前特别小 | rare=不是经常碰上 | fast=来得特别快 | disaster=破坏力特别大 | danger=碰上了很危险 | scary=想想就害怕
  own: 来之前水会先退 | 像一堵墙压过来 | 多半是地震引起的 | 福岛就吃过它的亏
洪水:
  is: natural water rain flows summer disaster danger scary
  brings: 大禹, 淹, 堤, 沙袋, 猛兽, 汛, 抗, 方舟, 泛滥, 涨, 灾难, 逃, 救援
  says: natural=是自然现象 | water=到处都被泡了 | rain=雨下多了会有 | flows=流得特别急 | summer=夏天比较多 | disaster=破坏力特别大 | danger=碰上了很危险 | scary=想想就害怕
  own: 常和猛兽并称 | 要用沙袋挡 | 大禹为它三过家门 | 诺亚为它造了船
火山:
  is: natural mountain fire tall stone danger scary
  brings: 喷发, 岩浆, 休眠, 灰, 温泉, 庞贝, 口, 熔岩, 活, 灾难, 逃, 救援, 富士
  says: natural=是自然形成的 | mountain=有人专门去爬 | fire=里面烫得要命 | tall=一般都挺高 | stone=到处都是石头 | danger=靠近了很危险 | scary=想想就害怕
  own: 有的睡着有的活着 | 也形容脾气爆 | 埋掉过一座庞贝城 | 附近常有温泉
雪崩:
  is: natural ice mountain fast falls disaster danger scary
  brings: 雪花, 埋, 登山, 喊, 滑雪, 坡, 珠峰, 塌, 搜救犬, 灾难, 逃, 救援, 无辜
  says: natural=是自然现象 | ice=想想就觉得冷 | mountain=山上才会有 | fast=来得特别快 | falls=从高处冲下来 | disaster=破坏力特别大 | danger=碰上了很危险 | scary=想想就害怕
  own: 这时别大声喊 | 没有一片是无辜的 | 登顶珠峰的最怕它 | 白茫茫一片把人埋了
沙漠:
  is: natural dry yellow huge place danger scenic
  brings: 骆驼, 撒哈拉, 绿洲, 仙人掌, 缺水, 海市蜃楼, 丘, 敦煌, 温差, 三毛, 风景, 自然, 旅游
  says: natural=是自然形成的 | dry=干得不得了 | yellow=看着一片黄 | huge=大得望不到边 | place=这地方我想去 | danger=进去有危险 | scenic=景色挺壮观
  own: 白天热晚上冷 | 水比什么都贵 | 进去得骑骆驼 | 三毛在那儿住过
草原:
  is: natural green huge place scenic north photo outdoor
  brings: 内蒙, 牛羊, 骑马, 蒙古包, 呼伦贝尔, 套马, 牧民, 一望无际, 头顶, 风吹, 风景, 自然, 旅游
  says: natural=是自然形成的 | green=看着一片绿 | huge=大得望不到边 | place=这地方我想去 | scenic=风景特别好 | north=北方比较多 | photo=随手拍都好看 | outdoor=是在户外的
  own: 风一吹能见牛羊 | 适合骑马 | 晚上能住蒙古包 | 爱上野马得家里有它
森林:
  is: natural green huge place scenic fairytale outdoor
  brings: 树, 氧吧, 迷路, 防火, 原始, 挪威, 光头强, 亚马逊, 蘑菇, 木, 风景, 自然, 旅游
  says: natural=是自然形成的 | green=看着一片绿 | huge=大得望不到边 | place=这地方我想去 | scenic=风景特别好 | fairytale=童话里常出现 | outdoor=是在户外的
  own: 进去容易迷路 | 号称天然氧吧 | 别为一棵树放弃它 | 伍佰唱过挪威的
大海:
  is: natural water blue huge scenic poetry
  brings: 浪, 沙滩, 船, 捞针, 潮, 深, 张雨生, 春暖花开, 鱼, 故乡, 风景, 自然, 旅游
  says: natural=是自然形成的 | water=里面全是水 | blue=看着一片蓝 | huge=一眼望不到边 | scenic=风景特别好 | poetry=诗里经常写
  own: 在里面捞针很难 | 面朝它春暖花开 | 尝一口又咸又苦 | 张雨生唱过它
沙滩:
  is: natural sea summer place photo outdoor
  brings: 贝壳, 比基尼, 城堡, 脚印, 三亚, 排球, 晒, 椰子, 浪, 躺椅, 风景, 自然, 旅游
  says: natural=是自然形成的 | sea=一般在海边 | summer=夏天去的人多 | place=这地方我去过 | photo=挺适合拍照 | outdoor=是在户外的
  own: 适合光脚走 | 写的字会被冲掉 | 前浪被拍在它上面 | 有种排球在这儿打
岛:
  is: natural sea place scenic trip photo
  brings: 海南, 荒, 鲁滨逊, 环, 孤, 坐船, 马尔代夫, 四面, 漂流, 度假, 风景, 自然, 旅游
  says: natural=是自然形成的 | sea=海上特别多 | place=这地方我去过 | scenic=风景特别好 | trip=很多人去旅游 | photo=挺适合拍照
  own: 四面都是水 | 鲁滨逊待过 | 上去多半得坐船 | 有钱人爱买一座
湖:
  is: natural water scenic quiet place park poetry outdoor
  brings: 划船, 洞庭, 镜子, 青海, 淡水, 波纹, 江, 畔, 倒影, 天鹅, 风景, 自然, 旅游
  says: natural=多是自然形成的 | water=里面全是水 | scenic=风景特别好 | quiet=那儿挺安静 | place=这地方我去过 | park=公园里常有 | poetry=古诗里常见 | outdoor=是在户外的
  own: 平静时像镜子 | 可以绕着走一圈 | 青海有个特别大的 | 有两个省名里带它
瀑布:
  is: natural water flows falls loud mountain scenic outdoor
  brings: 黄果树, 三千尺, 庐山, 水帘洞, 壶口, 悬崖, 飞流, 彩虹, 尼亚加拉, 水雾, 风景, 自然, 旅游
  says: natural=是自然形成的 | water=少了水可不行 | flows=一直流个不停 | falls=从高处往下落 | loud=声音特别大 | mountain=山里比较多 | scenic=景色挺壮观 | outdoor=是在户外的
  own: 李白说有三千尺 | 像挂着的帘子 | 贵州有个特别出名 | 猴王的家藏在它后面
小溪:
  is: natural water flows sound rural outdoor
  brings: 潺潺, 摸鱼, 石头, 清澈, 浅, 踩水, 蝌蚪, 山涧, 叮咚, 细, 风景, 自然, 旅游
  says: natural=是自然形成的 | water=少了水可不行 | flows=一直流个不停 | sound=走近能听见声 | rural=乡下比较多 | outdoor=是在户外的
  own: 卷起裤腿就能过 | 能翻石头摸螃蟹 | 浅得一眼看到底 | 作文里总在唱歌
温泉:
  is: natural water hot relax winter trip paid comfy
  brings: 泡, 硫磺, 日本, 浴袍, 度假, 池, 鸡蛋, 猴子, 华清池, 地热, 风景, 自然, 旅游
  says: natural=有天然形成的 | water=少了水可不行 | hot=热乎乎地冒气 | relax=去一趟很放松 | winter=冬天去最合适 | trip=有人专门去度假 | paid=去一次得花点钱 | comfy=待着特别舒服
  own: 泡久了头晕 | 有股硫磺味 | 日本的猴子也爱泡 | 有的能直接煮鸡蛋
冰川:
  is: natural ice huge white cold scenic rare outdoor
  brings: 融化, 变暖, 南极, 北极熊, 世纪, 万年, 蓝, 冰岛, 裂缝, 海平面, 风景, 自然, 旅游
  says: natural=是自然形成的 | ice=是冻出来的 | huge=人在跟前特别小 | white=看着一片白 | cold=那儿特别冷 | scenic=景色挺壮观 | rare=平时很难见到 | outdoor=是在野外的
  own: 正在慢慢变小 | 冻了上万年 | 其实一直在慢慢挪 | 有部动画讲它的时代
山洞:
  is: natural mountain stone place quiet wild
  brings: 蝙蝠, 回声, 钟乳石, 原始人, 火把, 秘籍, 探险, 宝藏, 潮湿, 穴, 风景, 自然, 旅游
  says: natural=是自然形成的 | mountain=爬坡的路上能碰到 | stone=到处都是石头 | place=这地方我去过 | quiet=里面挺安静 | wild=野外能碰到
  own: 武侠主角在这捡秘籍 | 说话有回声 | 顶上倒挂着蝙蝠 | 原始人拿它当家
悬崖:
  is: natural mountain tall danger stone scary place outdoor
  brings: 峭壁, 勒马, 跳, 恐高, 深渊, 栈道, 秘籍, 边, 坠, 金鱼姬, 风景, 自然, 旅游
  says: natural=是自然形成的 | mountain=山里比较多 | tall=看着特别高 | danger=靠近了很危险 | stone=到处都是石头 | scary=看一眼就腿软 | place=这地方我不敢去 | outdoor=是在野外的
  own: 主角掉下去从不死 | 到这儿得勒马 | 景区爱在这儿修栈道 | 宫崎骏的金鱼姬在上面
沼泽:
  is: natural wet danger place water outdoor
  brings: 陷, 泥, 湿地, 长征, 鳄鱼, 挣扎, 芦苇, 草地, 潭, 瘴气, 风景, 自然, 旅游
  says: natural=是自然形成的 | wet=到处湿漉漉的 | danger=进去有危险 | place=这地方我不敢去 | water=那儿水挺多 | outdoor=是在野外的
  own: 越挣扎陷得越深 | 红军走过 | 看着像草地其实不是 | 怪物史莱克住那儿
长江:
  is: natural water flows china poetry famous south
  brings: 三峡, 武汉, 大桥, 滚滚, 后浪, 南方, 七号, 上海, 中华鲟, 风景, 自然, 旅游, 第一
  says: natural=是自然形成的 | water=里面全是水 | flows=一直流个不停 | china=就在咱们国内 | poetry=古诗里常见 | famous=没人不知道 | south=南方人更熟
  own: 后浪推前浪 | 国内排第一 | 三峡就在它上面 | 周星驰拍过它的七号
黄河:
  is: natural water flows china poetry famous north yellow
  brings: 壶口, 泥沙, 洗不清, 大合唱, 兰州, 不死心, 浑, 九曲, 风景, 自然, 旅游, 母亲, 几字
  says: natural=是自然形成的 | water=里面全是水 | flows=一直流个不停 | china=就在咱们国内 | poetry=古诗里常见 | famous=没人不知道 | north=北方人更熟 | yellow=颜色跟泥土似的
  own: 跳进去也洗不清 | 形状像个几字 | 不到它那儿心不死 | 壶口那段最壮观
地球:
  is: natural space round blue spin huge important famous
  brings: 家园, 引力, 自转, 村, 仪, 人类, 行星, 环保, 七大洲, 自然, 科学, 流浪
  says: natural=不是人造的 | space=在宇宙里待着 | round=整个圆圆的 | blue=远看是蓝色的 | spin=一直在转圈 | huge=大得没法想象 | important=没它可不行 | famous=没人不知道
  own: 我们都在上面 | 电影里去流浪了 | 离了谁它都照样转 | 七成都是水
火星:
  is: natural space round red huge hightech
  brings: 移民, 马斯克, 探测, 祝融, 文, 行星, 救援, 华晨宇, 外星人, 荧惑, 自然, 地球, 科学
  says: natural=不是人造的 | space=在宇宙里待着 | round=整个圆圆的 | red=看着有点发红 | huge=大得没法想象 | hightech=想去得靠高科技
  own: 有人想移民过去 | 有种非主流文字以它命名 | 名字听着很烫其实很冷 | 祝融号在上面跑过 | 电影里有人在那种土豆
黑洞:
  is: natural space black huge scary quiet
  brings: 霍金, 引力, 吞噬, 光, 照片, 星际穿越, 时空, 视界, 游戏, 奇点, 自然, 地球, 科学
  says: natural=不是人造的 | space=在宇宙里待着 | black=一点亮都没有 | huge=大得没法想象 | scary=想想就害怕 | quiet=听不到一点声
  own: 连光都跑不掉 | 什么都往里吞 | 照片像个甜甜圈 | 霍金研究了一辈子
石头:
  is: natural hard grey common outdoor idiom
  brings: 鸡蛋, 砸, 孙悟空, 水漂, 过河, 搬, 滴水, 疯狂, 自然, 地球, 科学, 剪刀布, 鹅卵
  says: natural=不是人造的 | hard=摸着硬邦邦的 | grey=多半灰扑扑的 | common=到哪都见得到 | outdoor=外面随处都有 | idiom=好多俗话提到它
  own: 猜拳时会出 | 别拿鸡蛋碰它 | 过河得摸着它 | 司马光拿它砸缸
沙子:
  is: natural powder yellow dry tiny outdoor common grains
  brings: 漏, 握不住, 堆, 水泥, 海滩, 城堡, 猫, 一盘, 工地, 自然, 地球, 科学, 眼睛
  says: natural=不是人造的 | powder=摸着细细的 | yellow=多半是黄的 | dry=摸着干干的 | tiny=个头特别小 | outdoor=外面随处都有 | common=一点都不稀奇 | grains=是一粒一粒的
  own: 握得越紧漏得越快 | 眼里容不下 | 进了鞋里硌得慌 | 盖房要拿它拌水泥
泥巴:
  is: natural wet sticky brown rural soft common
  brings: 玩, 捏, 女娲, 脏, 烂, 扶不上墙, 坑, 佩奇, 土, 鞋, 自然, 地球, 科学
  says: natural=不是人造的 | wet=摸着湿乎乎的 | sticky=沾手上黏黏的 | brown=颜色是褐色的 | rural=乡下比较多 | soft=捏着软软的 | common=一点都不稀奇
  own: 烂的扶不上墙 | 女娲用过 | 叫花鸡外面裹着它 | 小时候玩完准挨骂
冰块:
  is: ice cold clear hard summer square water common cooling
  brings: 饮料, 化, 可乐, 冰箱, 模具, 敷, 嚼, 威士忌, 去冰, 冻, 自然, 地球, 科学
  says: ice=是冻出来的 | cold=摸着特别凉 | clear=看着是透明的 | hard=摸着硬邦邦的 | summer=夏天特别需要 | square=多半方方正正 | water=其实就是水 | common=一点都不稀奇 | cooling=有它就凉快
  own: 饮料里一半是它 | 放一会儿就没了 | 崴了脚拿它敷 | 有人爱嚼得嘎嘣响
贝壳:
  is: natural sea hard pretty small decor patterned common gift
  brings: 沙滩, 捡, 珍珠, 风铃, 货币, 找房, 扇, 赶海, 项链, 螺, 自然, 地球, 科学
  says: natural=不是人造的 | sea=海边特别多 | hard=摸着硬邦邦的 | pretty=样子挺漂亮 | small=个头不算大 | decor=摆着挺好看 | patterned=上面有纹路 | common=一点都不稀奇 | gift=能带回来送人
  own: 古时候当钱用 | 退潮后去捡 | 常被串成风铃 | 有个找房软件叫这名
煤:
  is: natural black underground fire hard north
  brings: 矿, 山西, 老板, 烧, 取暖, 发电, 挖, 炭, 球, 自然, 地球, 科学, 蜂窝
  says: natural=是天然形成的 | black=看着黑乎乎的 | underground=从地下挖出来的 | fire=是拿来烧的 | hard=摸着硬邦邦的 | north=北方用得多
  own: 山西特别多 | 有种长得像蜂窝 | 靠它发财的老板不少 | 黑猫常被叫作它的球
影子:
  is: black unseen common floor everyday flat
  brings: 光, 踩, 拉长, 跟着, 手, 路灯, 不怕斜, 皮, 形, 不离, 自然, 地球, 科学
  says: black=看着黑乎乎的 | unseen=想抓也抓不着 | common=一点都不稀奇 | floor=常在地上见到 | everyday=几乎天天见 | flat=一点厚度都没有
  own: 走到哪跟到哪 | 中午最短 | 身正就不怕它斜 | 用手能比出小狗来
玫瑰:
  is: flower red couple gift pointed fragrant plant pretty
  brings: 情人节, 刺, 九十九, 表白, 爱情, 小王子, 一束, 铿锵, 余香, 鲜花饼, 花, 开, 好看
  says: flower=开花很好看 | red=红色的最常见 | couple=情侣之间爱送 | gift=常被拿来送人 | pointed=拿的时候小心点 | fragrant=闻着挺香的 | plant=是一种植物 | pretty=样子特别美
  own: 送几朵有讲究 | 好看但扎手 | 送了别人手有余香 | 小王子养了一朵
荷花:
  is: flower aquatic summer pink poetry park plant pretty
  brings: 莲, 淤泥, 藕, 池塘, 蜻蜓, 西湖, 月色, 叶, 蓬, 哪吒, 花, 开, 好看
  says: flower=开的时候很好看 | aquatic=是长在水里的 | summer=夏天最常见 | pink=多半粉粉的 | poetry=古诗里常见 | park=公园里常有 | plant=是一种植物 | pretty=样子特别美
  own: 出淤泥而不染 | 根和籽都能吃 | 尖尖角上站着蜻蜓 | 叶子大得能当伞
牡丹:
  is: flower chinese lucky spring red poetry plant pretty
  brings: 洛阳, 富贵, 国色天香, 花王, 菏泽, 武则天, 亭, 被面, 雍容, 芍药, 花, 开, 好看
  says: flower=开花很好看 | chinese=很有中国味 | lucky=寓意特别好 | spring=春天才看得到 | red=红色的很常见 | poetry=古诗里常见 | plant=是一种植物 | pretty=样子特别美
  own: 洛阳的最有名 | 象征富贵 | 老被面上全是它 | 传说敢不听武则天的
菊花:
  is: flower autumn yellow poetry brewed plant pretty
  brings: 陶渊明, 茶, 重阳, 扫墓, 台, 东篱, 降火, 黄金甲, 残, 四君子, 花, 开, 好看
  says: flower=开的时候很好看 | autumn=秋天最常见 | yellow=黄色的最常见 | poetry=古诗里常见 | brewed=能拿来泡水喝 | plant=是一种植物 | pretty=样子挺漂亮
  own: 能泡茶降火 | 不能随便送人 | 陶渊明在东篱下采 | 周杰伦唱过它的台
梅花:
  is: flower winter poetry fragrant chinese plant pretty
  brings: 傲雪, 苦寒, 墙角, 扑克, 一剪, 三弄, 四君子, 腊, 暗香, 五瓣, 花, 开, 好看
  says: flower=开的时候很好看 | winter=天冷时才看得到 | poetry=古诗里常见 | fragrant=闻着有股清香 | chinese=很有中国味 | plant=是一种植物 | pretty=样子挺漂亮
  own: 越冷越精神 | 扑克里也有 | 有种鹿以它命名 | 墙角有它好几枝
桃花:
  is: flower spring pink poetry couple park plant pretty
  brings: 运, 源, 三生三世, 眼, 岛, 十里, 潭, 烂, 人面, 三月, 花, 开, 好看
  says: flower=开的时候很好看 | spring=春天才看得到 | pink=多半粉粉的 | poetry=古诗里常见 | couple=常拿来说感情 | park=公园里常有 | plant=是一种植物 | pretty=样子特别美
  own: 走这个运会脱单 | 陶渊明写过它的源 | 黄药师的岛上全是 | 有种眼型以它命名
樱花:
  is: flower spring pink japan photo plant pretty
  brings: 武大, 日本, 飘落, 赏, 富士山, 季, 粉, 限定, 鼋头渚, 花, 开, 好看, 秒速
  says: flower=开的时候很好看 | spring=春天才看得到 | pink=多半粉粉的 | japan=日本的很有名 | photo=好多人去拍照 | plant=是一种植物 | pretty=样子特别美
  own: 武大的很出名 | 落下来像下雨 | 据说每秒落五厘米 | 饮料爱出它的限定款
桂花:
  is: flower autumn fragrant yellow tiny poetry plant pretty
  brings: 八月, 糕, 吴刚, 十里, 酒酿, 中秋, 月亮, 杭州, 金, 蜜, 花, 开, 好看
  says: flower=开起来满树都是 | autumn=秋天最常见 | fragrant=闻着特别香 | yellow=多半是黄的 | tiny=个头特别小 | poetry=古诗里常见 | plant=是一种植物 | pretty=样子挺秀气
  own: 没看见先闻到 | 能做糕和酒酿 | 吴刚在月亮上砍它 | 课文里摇下来像下雨
茉莉:
  is: flower white fragrant small brewed summer plant pretty
  brings: 茶, 民歌, 清香, 奶绿, 江苏, 公主, 芬芳, 福州, 花, 开, 好看, 手串, 好一朵
  says: flower=开花很好看 | white=一般是白的 | fragrant=闻着特别香 | small=个头小小的 | brewed=能拿来泡水喝 | summer=夏天最常见 | plant=是一种植物 | pretty=样子挺秀气
  own: 有首民歌唱它 | 常拿来窨茶 | 街头阿婆穿成手串卖 | 迪士尼有位公主同名
百合:
  is: flower fragrant gift lucky plant pretty
  brings: 百年好合, 西芹, 莲子, 纯洁, 兰州, 喇叭, 花束, 粥, 野, 香水, 花, 开, 好看
  says: flower=开花很好看 | fragrant=闻着特别香 | gift=常被拿来送人 | lucky=寓意特别好 | plant=是一种植物 | pretty=样子特别美
  own: 能和西芹一起炒 | 祝新人时会想到 | 养猫的家里不能放 | 歌里野的也有春天
康乃馨:
  is: flower gift pink family festive decor plant pretty
  brings: 母亲节, 妈妈, 感恩, 教师节, 探病, 花束, 锯齿, 温馨, 五月, 花店, 花, 开, 好看
  says: flower=开花很好看 | gift=常被拿来送人 | pink=粉色的很常见 | family=多半买给家里人 | festive=过节时卖得多 | decor=插瓶里挺好看 | plant=是一种植物 | pretty=样子挺漂亮
  own: 五月卖得最好 | 一般送妈妈 | 瓣的边上像锯齿 | 看老师也常带它
向日葵:
  is: flower yellow round summer field plant pretty
  brings: 太阳, 瓜子, 梵高, 转头, 僵尸, 阳光, 花盘, 积极, 毕业, 油, 花, 开, 好看
  says: flower=开花很好看 | yellow=颜色金黄金黄 | round=长得圆圆的 | summer=夏天最常见 | field=地里成片地种 | plant=是一种植物 | pretty=样子挺漂亮
  own: 梵高画过 | 总朝着有光的那边 | 熟了能抠下来嗑 | 打僵尸先得种它
郁金香:
  is: flower spring colourful photo park plant pretty
  brings: 荷兰, 酒杯, 球根, 风车, 泡沫, 花海, 花束, 种球, 洋葱, 国花, 花, 开, 好看
  says: flower=开花很好看 | spring=春天才看得到 | colourful=什么颜色都有 | photo=好多人去拍照 | park=公园里常有 | plant=是一种植物 | pretty=样子特别美
  own: 荷兰的招牌 | 形状像酒杯 | 种球长得像大蒜 | 曾被炒到比房还贵
薰衣草:
  is: flower purple fragrant foreign photo field plant pretty
  brings: 普罗旺斯, 精油, 助眠, 伊犁, 花海, 洗衣液, 香包, 法国, 干花, 浪漫, 花, 开, 好看
  says: flower=开花很好看 | purple=颜色是紫的 | fragrant=闻着特别香 | foreign=是国外传来的 | photo=好多人去拍照 | field=地里成片地种 | plant=是一种植物 | pretty=样子特别美
  own: 据说能助眠 | 普罗旺斯一大片 | 常被做成精油 | 新疆伊犁种了好多
蒲公英:
  is: flower white lightweight wild childhood plant pretty
  brings: 吹, 种子, 降落伞, 绒球, 飘, 婆婆丁, 泡茶, 路边, 风, 花, 开, 好看, 约定
  says: flower=也是会开花的 | white=印象里白白的 | lightweight=轻得没分量 | wild=野地里就有 | childhood=小时候常玩 | plant=是一种植物 | pretty=样子挺可爱
  own: 见了就想吹 | 孩子们随风去远方 | 像一把把小降落伞 | 老人挖来泡水降火
仙人掌:
  is: plant pointed decor desk natural wild green
  brings: 沙漠, 刺, 耐旱, 防辐射, 墨西哥, 扎手, 好养, 盆, 浇水, 球, 绿, 长, 叶子
  says: plant=是一种植物 | pointed=摸它得小心点 | decor=摆着挺好看 | desk=可以放在桌上 | natural=大自然里就有 | wild=也有野生的 | green=看着绿绿的
  own: 很久不浇水也行 | 叶子变成了针 | 老家在沙漠 | 都传它能防辐射
多肉:
  is: plant cute small decor desk variety green
  brings: 盆栽, 胖, 阳台, 叶插, 徒长, 桃蛋, 浇水, 葡萄, 晒, 化水, 绿, 长, 叶子
  says: plant=是一种植物 | cute=长得特别可爱 | small=个头小小的 | decor=摆着挺好看 | desk=可以放在桌上 | variety=品种数不过来 | green=大半是绿的
  own: 叶片胖嘟嘟 | 掉片叶子也能活 | 一般都是浇水浇死的 | 有种葡萄奶茶带这名
绿萝:
  is: plant leafy home decor cheap common green
  brings: 甲醛, 好养, 水培, 藤, 新房, 垂, 盆栽, 净化, 吊, 黄叶, 绿, 长, 叶子
  says: plant=是一种植物 | leafy=叶子特别多 | home=我家里就有 | decor=摆着挺好看 | cheap=花不了几个钱 | common=到哪都见得到 | green=一年到头青青的
  own: 新房里爱摆 | 有水就能活 | 藤能从柜顶垂到地 | 公司倒了它还活着
竹子:
  is: plant tall long chinese poetry south forest green
  brings: 熊猫, 笋, 节, 空心, 筷子, 胸有成, 郑板桥, 笛, 林, 四君子, 绿, 长, 叶子
  says: plant=是一种植物 | tall=能长得很高 | long=长得细细长长 | chinese=很有中国味 | poetry=古诗里常见 | south=南方比较多 | forest=山里一长一大片 | green=看着绿绿的
  own: 一节一节往上长 | 中间是空的 | 国宝的口粮 | 郑板桥最爱画
小草:
  is: plant common floor spring outdoor poetry soft green
  brings: 野火, 坪, 踩, 割, 春风, 墙头, 顽强, 牛羊, 除, 无名, 绿, 长, 叶子
  says: plant=是一种植物 | common=到哪都见得到 | floor=就长在脚边 | spring=春天就冒出来 | outdoor=外面随处都有 | poetry=古诗里常见 | soft=摸着软软的 | green=看着绿绿的
  own: 野火烧不尽 | 牌子上说别踩它 | 没有花香没有树高 | 长墙头的两边倒
含羞草:
  is: plant leafy small childhood wild green
  brings: 碰, 合拢, 害羞, 闭, 敏感, 低头, 粉球, 盆栽, 摸, 腼腆, 绿, 长, 叶子
  says: plant=是一种植物 | leafy=主要看叶子 | small=个头小小的 | childhood=小时候常玩 | wild=也有野生的 | green=看着绿绿的
  own: 一碰就缩 | 脸皮特别薄 | 见了就忍不住戳一下 | 过一会儿自己又张开
四叶草:
  is: plant lucky rare small wild floor green
  brings: 幸运, 找, 项链, 书签, 许愿, 变异, tfboys, 心形, 绿, 长, 叶子, 三叶, 梵克雅宝
  says: plant=是一种植物 | lucky=寓意特别好 | rare=难得碰上一回 | small=个头小小的 | wild=野地里能碰到 | floor=就长在脚边 | green=看着绿绿的
  own: 找到就有好运 | 比同伴多一片 | 项链爱做成这形状 | 有个男团的粉丝叫这名
苔藓:
  is: wet soft wild slippery forest green
  brings: 青, 石头, 阴暗, 潮湿, 台阶, 滑倒, 墙角, 微景观, 袁枚, 地毯, 绿, 长, 叶子
  says: wet=摸着潮乎乎的 | soft=摸着软软的 | wild=野外能碰到 | slippery=表面滑溜溜的 | forest=林子里特别多 | green=看着绿绿的
  own: 专挑阴湿的角落 | 踩上去容易摔 | 像给石头铺了层毯 | 做微景观少不了
柳树:
  is: tree green spring poetry park plant outdoor tall
  brings: 河边, 垂, 絮, 条, 剪刀, 送别, 倒拔, 无心, 辫子, 二月, 树, 叶子, 枝
  says: tree=有挺粗的主干 | green=看着绿绿的 | spring=春天最好看 | poetry=古诗里常见 | park=公园里常有 | plant=是一种植物 | outdoor=是长在户外的 | tall=能长得很高
  own: 枝条垂到水面 | 古人折它送别 | 无心插它反倒成荫 | 鲁智深倒拔过一棵
松树:
  is: tree green pointed poetry plant outdoor tall
  brings: 针, 果, 常青, 黄山, 长寿, 脂, 鼠, 挺拔, 柏, 树, 叶子, 枝, 迎客
  says: tree=有挺粗的主干 | green=看着绿绿的 | pointed=叶子有点扎手 | poetry=古诗里常见 | plant=是一种植物 | outdoor=是长在户外的 | tall=能长得很高
  own: 冬天也不掉色 | 黄山有棵在迎客 | 结的果像座小塔 | 常跟仙鹤画在一起
银杏:
  is: tree yellow autumn photo park leafy plant outdoor tall
  brings: 扇形, 白果, 活化石, 金黄, 落叶, 书签, 臭, 千年, 大道, 古寺, 树, 叶子, 枝
  says: tree=是一种树木 | yellow=叶子会变黄 | autumn=秋天最好看 | photo=好多人去拍照 | park=公园里常有 | leafy=主要看叶子 | plant=是一种植物 | outdoor=是长在户外的 | tall=能长得很高
  own: 叶子像小扇 | 被叫作活化石 | 果子踩烂了特别臭 | 古寺里常有上千年的
枫树:
  is: tree red autumn photo leafy poetry plant outdoor tall
  brings: 加拿大, 香山, 红叶, 糖浆, 书签, 手掌, 霜叶, 国旗, 停车, 五角, 树, 叶子, 枝
  says: tree=有挺粗的主干 | red=叶子会变红 | autumn=秋天最好看 | photo=好多人去拍照 | leafy=主要看叶子 | poetry=古诗里常见 | plant=是一种植物 | outdoor=是长在户外的 | tall=能长得很高
  own: 加拿大国旗上有它的叶 | 霜打过更好看 | 汁能熬成糖浆 | 杜牧为它停过车
梧桐:
  is: tree street autumn poetry urban plant outdoor tall leafy
  brings: 南京, 凤凰, 法国, 飘絮, 林荫, 落叶, 行道, 上海, 细雨, 深院, 树, 叶子, 枝
  says: tree=是一种树木 | street=路两边常有 | autumn=秋天很有味道 | poetry=古诗里常见 | urban=城里种得多 | plant=是一种植物 | outdoor=是长在户外的 | tall=能长得很高 | leafy=叶子又大又密
  own: 南京满街都是 | 据说能引来凤凰 | 街上的常冠个法国 | 春天飘毛毛迷眼睛
水稻:
  is: plant south water autumn field rural
  brings: 袁隆平, 杂交, 插秧, 大米, 田, 穗, 香, 谷, 弯腰, 梯田, 粮食, 丰收, 庄稼
  says: plant=是一种植物 | south=南方种得多 | water=长的时候得泡着 | autumn=秋天就该收了 | field=是田里种的 | rural=乡下比较多
  own: 让人想起袁爷爷 | 泡在田里长 | 得弯着腰插秧 | 脱了壳就是碗里的饭
小麦:
  is: plant north yellow ancient field rural
  brings: 面粉, 穗, 浪, 河南, 收割机, 肤色, 啤酒, 芒, 馒头, 磨, 粮食, 丰收, 庄稼
  says: plant=是一种植物 | north=北方种得多 | yellow=熟了一片金黄 | ancient=古人就在种 | field=是地里种的 | rural=乡下比较多
  own: 也是一种肤色 | 磨了才好吃 | 苗常被认成韭菜 | 馒头面条都靠它
棉花:
  is: plant white soft field lightweight rural
  brings: 新疆, 被子, 弹, 纺织, 摘, 袄, 糖, 一拳, 絮, 纯, 种, 长, 采
  says: plant=是一种植物 | white=看着白白的 | soft=摸着软软的 | field=是地里种的 | lightweight=没什么分量 | rural=乡下比较多
  own: 一拳打上去没劲 | 新疆的最好 | 做被子前得弹一弹 | 常跟一斤铁比轻重
人参:
  is: plant underground pricey gift chinese forest
  brings: 东北, 长白山, 补, 千年, 须, 泡酒, 娃娃, 红绳, 鸡汤, 中药, 种, 长, 采
  says: plant=是一种植物 | underground=从土里挖出来的 | pricey=好的特别贵 | gift=常被拿来送礼 | chinese=中医特别看重 | forest=深山老林里有
  own: 年头越久越值钱 | 据说会跑，要拴红绳 | 东北三宝之一 | 补过头会流鼻血
枸杞:
  is: plant red tiny brewed grains edible elders
  brings: 保温杯, 宁夏, 中年, 养生, 泡水, 红枣, 明目, 炖汤, 补, 干, 种, 长, 采
  says: plant=是植物上结的 | red=看着红红的 | tiny=个头特别小 | brewed=能拿来泡水喝 | grains=是一粒一粒的 | edible=这个是能吃的 | elders=长辈特别喜欢
  own: 保温杯里的常客 | 宁夏的有名 | 炖汤总撒几颗点缀 | 熬夜的靠它求安慰
春天:
  is: natural poetry happy scenic weather seasonal
  brings: 花开, 发芽, 柳絮, 踏青, 播种, 困, 暖, 燕子, 复苏, 一年之计, 季节, 天气, 四季
  says: natural=是自然规律 | poetry=古诗里常见 | happy=一来心情就好 | scenic=风景特别好 | weather=看气温就知道来了 | seasonal=每年都来一回
  own: 万物复苏的时候 | 一年之计在于它 | 花粉过敏的最怕 | 儿歌总问它在哪里
夏天:
  is: natural green weather seasonal outdoor rain
  brings: 热, 西瓜, 空调, 蝉, 暑假, 蚊子, 短袖, 游泳, 冰棍, 三伏, 季节, 天气, 四季
  says: natural=是自然规律 | green=到处都是绿的 | weather=看气温就知道来了 | seasonal=每年都来一回 | outdoor=出门感受最明显 | rain=雨水特别多
  own: 命是空调给的 | 白昼最长 | 知了叫个没完 | 蚊子全出来了
秋天:
  is: natural poetry scenic comfy weather seasonal
  brings: 落叶, 丰收, 凉爽, 奶茶, 枫叶, 贴膘, 金, 桂花, 大雁, 萧瑟, 季节, 天气, 四季
  says: natural=是自然规律 | poetry=古诗里常见 | scenic=风景特别好 | comfy=不冷不热很舒服 | weather=看气温就知道来了 | seasonal=每年都来一回
  own: 要喝第一杯奶茶 | 叶子都落了 | 大雁开始往南飞 | 都说这时该贴膘
冬天:
  is: natural cold ice white weather seasonal
  brings: 冷, 雪, 羽绒服, 暖气, 火锅, 起床, 哈气, 寒假, 冻, 静电, 季节, 天气, 四季
  says: natural=是自然规律 | cold=冷得不想出门 | ice=常能见到冰雪 | white=印象里一片白 | weather=看气温就知道来了 | seasonal=每年都来一回
  own: 起床特别难 | 说话会冒白气 | 摸啥都有静电 | 熊直接睡过去了
日出:
  is: natural morning photo scenic brief red
  brings: 山顶, 海边, 早起, 朝霞, 泰山, 云海, 地平线, 黎明, 莫奈, 天, 自然, 看, 东方
  says: natural=是自然现象 | morning=早上才看得到 | photo=见了肯定要拍照 | scenic=景色特别美 | brief=一会儿就结束 | red=看着红红的
  own: 想看就得起大早 | 在山顶裹着大衣等 | 像个咸蛋黄蹦上来 | 莫奈有幅名画画它
风:
  is: natural air weather unseen common poetry
  brings: 吹, 刮, 级, 凉, 西北, 筝, 耳边, 树叶, 发型, 呼呼, 天, 自然, 看
  says: natural=是自然现象 | air=其实就是空气 | weather=天气预报会说 | unseen=想抓也抓不着 | common=一点都不稀奇 | poetry=古诗里常见
  own: 看不见但树知道 | 没钱了就喝西北的 | 专门毁我的发型 | 站对了口猪都能飞
空气:
  is: natural unseen free important everyday common
  brings: 呼吸, 氧, 新鲜, 污染, 净化, 稀薄, 当成, 薯片, 安静, 质量, 天, 自然, 看
  says: natural=不是人造的 | unseen=想抓也抓不着 | free=不用花一分钱 | important=没它可不行 | everyday=天天都离不开 | common=到哪儿都有
  own: 被无视就是被当成它 | 最怕它突然安静 | 薯片袋里一半是它 | 高原上特别稀薄
火:
  is: natural light danger red heat common
  brings: 烧, 点, 灭, 焰, 钻木, 上, 玩, 篝, 烫, 水, 天, 自然, 看
  says: natural=大自然里就有 | light=能照个亮儿 | danger=弄不好会伤人 | red=看着红红的 | heat=靠近了很烫 | common=一点都不稀奇
  own: 纸包不住它 | 大人说玩它会尿床 | 古人钻木头取它 | 人出名了也用这个字
珊瑚:
  is: natural sea colourful pretty hard decor
  brings: 礁, 海底, 大堡礁, 虫, 白化, 潜水, 绒, 小丑鱼, 周杰伦, 红, 天, 自然, 看
  says: natural=不是人造的 | sea=是海里来的 | colourful=五颜六色的 | pretty=样子特别美 | hard=摸着硬邦邦的 | decor=能当摆件用
  own: 像植物其实不是 | 小丑鱼的邻居 | 水一变暖就发白 | 有种绒睡衣叫这名
珍珠:
  is: natural round white shiny pricey small accessory elegant
  brings: 蚌, 项链, 奶茶, 沙子, 粉, 耳环, 养殖, 黑, 圆润, 贝, 天, 自然, 看
  says: natural=有天然形成的 | round=长得圆溜溜的 | white=多半是白的 | shiny=表面很有光泽 | pricey=好的特别贵 | small=个头小小的 | accessory=能当首饰戴 | elegant=显得很有气质
  own: 从一粒沙磨出来 | 奶茶里也有 | 开蚌像开盲盒 | 名画里少女的耳环
玉:
  is: natural hard pricey chinese gift traditional
  brings: 翡翠, 镯, 和田, 温润, 佩, 养人, 碎, 雕, 赌石, 抛砖, 天, 自然, 看
  says: natural=是天然形成的 | hard=摸着硬邦邦的 | pricey=好的特别贵 | chinese=中国人特别喜欢 | gift=常被拿来送礼 | traditional=老讲究特别多
  own: 不琢不成器 | 抛砖是为了引它 | 都说碎了是替你挡灾 | 和田的最出名
落叶:
  is: natural autumn yellow falls floor dry poetry lightweight
  brings: 归根, 扫, 踩, 沙沙, 飘, 枯, 书签, 秋风, 树, 一地, 天, 自然, 看
  says: natural=是自然现象 | autumn=秋天最常见 | yellow=多半是黄的 | falls=从上面飘下来 | floor=地上到处都是 | dry=摸着干干的 | poetry=古诗里常见 | lightweight=轻得没分量
  own: 踩上去沙沙响 | 最后都要归根 | 值日生怎么也扫不完 | 捡一片能当书签
峡谷:
  is: natural mountain stone place scenic
  brings: 深, 两边是山, 河流, 回声, 王者, 陡
  says: natural=是自然形成的 | mountain=山里比较多 | stone=到处都是石头 | place=这地方我想去 | scenic=景色挺壮观
  own: 打王者的天天去 | 两边陡，中间一条河
高原:
  is: natural huge place scenic tall
  brings: 海拔, 缺氧, 青藏, 牦牛, 反应
  says: natural=是自然形成的 | huge=大得望不到边 | place=这地方我想去 | scenic=景色挺壮观 | tall=海拔可不低
  own: 上去容易有反应 | 水不到一百度就开
平原:
  is: natural huge place outdoor rural
  brings: 平坦, 一望无际, 种粮食, 华北
  says: natural=是自然形成的 | huge=大得望不到边 | place=这地方我去过 | outdoor=是在户外的 | rural=上面村子特别多
  own: 骑一天车碰不到坡 | 华北就有一大片
盆地:
  is: natural place outdoor
  brings: 四川, 四周高, 中间低, 群山
  says: natural=是自然形成的 | place=有不少人住那儿 | outdoor=是在户外的
  own: 四周高中间低 | 四川就是个典型
高山:
  is: natural mountain tall stone scenic outdoor
  brings: 海拔, 顶峰, 攀登, 巍峨, 流水
  says: natural=是自然形成的 | mountain=有人专门去爬 | tall=得仰着头看 | stone=到处都是石头 | scenic=景色挺壮观 | outdoor=是在野外的
  own: 配上流水就是知音 | 越往上走越冷
河流:
  is: natural water outdoor
  brings: 流淌, 两岸, 入海, 上游, 桥
  says: natural=是自然形成的 | water=里面全是水 | outdoor=是在户外的
  own: 弯弯曲曲奔向大海 | 想过去得找桥
池塘:
  is: natural water outdoor
  brings: 荷花, 青蛙, 养鱼, 村口, 死水
  says: natural=有天然形成的 | water=里面全是水 | outdoor=是在户外的
  own: 夏夜里全是蛙叫 | 雨后歌里去那捉泥鳅
绿洲:
  is: natural place scenic outdoor
  brings: 水源, 希望, 棕榈, 驼队
  says: natural=是自然形成的 | place=这地方我想去 | scenic=风景挺不错 | outdoor=是在野外的
  own: 驼队见了它就得救 | 看见的可能是海市蜃楼
冰山:
  is: ice cold natural sea huge
  brings: 一角, 漂浮, 泰坦尼克, 海上
  says: ice=是冻出来的 | cold=那儿特别冷 | natural=是自然形成的 | sea=海上才看得到 | huge=人在跟前特别小
  own: 露出来的只是一角 | 泰坦尼克号撞过
泥石流:
  is: natural disaster danger scary
  brings: 暴雨, 山体, 滑坡, 冲毁
  says: natural=是自然现象 | disaster=破坏力特别大 | danger=碰上了很危险 | scary=想想就害怕
  own: 得往两边山坡上跑 | 暴雨后山沟里最怕它
夕阳:
  is: natural red photo brief sky
  brings: 傍晚, 落山, 无限好, 黄昏
  says: natural=是自然现象 | red=看着红红的 | photo=见了肯定要拍照 | brief=一会儿就没了 | sky=得往天边看
  own: 无限好，可惜近黄昏 | 老年旅行团爱用这名
雪花:
  is: natural white ice weather outdoor
  brings: 六角, 飘, 融化, 啤酒
  says: natural=是自然形成的 | white=看着白白的 | ice=摸着凉冰冰的 | weather=天气冷了才有 | outdoor=出门才看得到
  own: 细看都是六个角 | 有个啤酒叫这名
芦荟:
  is: plant green pointed
  brings: 胶, 敷脸, 晒伤, 黏, 肥厚
  says: plant=是一种植物 | green=看着绿绿的 | pointed=边上有点扎手
  own: 晒伤了拿它抹 | 掰开里面像果冻
芦苇:
  is: plant poetry
  brings: 水边, 荡, 白絮, 摇曳
  says: plant=是一种植物 | poetry=古诗里常见
  own: 白洋淀里一大片 | 诗经里叫它蒹葭
兰花:
  is: flower fragrant plant pretty
  brings: 君子, 幽香, 难养, 指
  says: flower=开的时候很好看 | fragrant=闻着有股清香 | plant=是一种植物 | pretty=样子很雅致
  own: 有种手势以它命名 | 歌里是从山中带来的
水仙:
  is: flower white fragrant plant pretty
  brings: 装蒜, 自恋, 水养, 过年
  says: flower=开花很好看 | white=多半是白的 | fragrant=闻着特别香 | plant=是一种植物 | pretty=样子挺秀气
  own: 没开的时候在装蒜 | 也用来说人自恋
月季:
  is: flower plant pretty
  brings: 每月开, 带刺, 绿化带, 蔷薇
  says: flower=开花很好看 | plant=是一种植物 | pretty=样子特别美
  own: 常被当成玫瑰卖 | 北京环路边种满了
牵牛花:
  is: flower plant pretty
  brings: 喇叭, 爬藤, 早晨, 篱笆
  says: flower=开的时候很好看 | plant=是一种植物 | pretty=样子挺漂亮
  own: 长得像个小喇叭 | 顺着篱笆往上爬
杨树:
  is: tree plant outdoor tall
  brings: 飘絮, 笔直, 路边, 高大, 礼赞
  says: tree=有挺粗的主干 | plant=是一种植物 | outdoor=是长在户外的 | tall=能长得很高
  own: 春天满城飘白毛 | 茅盾礼赞过它
榕树:
  is: tree plant outdoor tall
  brings: 气根, 独木成林, 南方, 乘凉
  says: tree=有挺粗的主干 | plant=是一种植物 | outdoor=是长在户外的 | tall=能长得很高
  own: 垂着好多胡须 | 一棵就能成一片林
柏树:
  is: tree plant outdoor tall
  brings: 常青, 陵园, 长寿
  says: tree=有挺粗的主干 | plant=是一种植物 | outdoor=是长在户外的 | tall=能长得很高
  own: 陵园里种得最多 | 枝子常拿来熏腊肉
高粱:
  is: plant field rural red
  brings: 红, 酿酒, 穗, 莫言
  says: plant=是一种植物 | field=是地里种的 | rural=乡下比较多 | red=熟了一片红
  own: 酿白酒主要靠它 | 莫言的小说里一大片
