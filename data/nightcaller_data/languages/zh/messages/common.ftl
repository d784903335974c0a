# What both games share.
seat = { $number }号 { $name }
list-separator = 、
list-with-last = { $others }、{ $last }
role-count = { $count ->
    [1] { $role }
   *[other] { $role }×{ $count }
}
role-rules = **{ $role }**：{ $does }
option-line = { $name }：{ $value }
value-on = 开
value-off = 关
option-victory = 胜利条件
option-discussion = 发言
option-discussion-free = 自由发言
option-discussion-turns = 轮流发言
option-discussion-voice = 轮流开麦
option-ballot = 投票
option-ballot-reactions = 表情投票
option-ballot-secret = 暗投
option-tied-vote = PK 台上可投票
option-max-rounds = 轮数上限

stage-talk = 💬 **自由发言。** 直接在频道里聊，聊够了就点 **可以投票了**。
stage-turn = { $occasion ->
    [last_words] 🕯️ **{ $seat }** 请留遗言。
    [runoff] ⚖️ **{ $seat }** 请 PK 发言。
    [campaign] ⭐ **{ $seat }** 请警上发言。
    [sheriff_runoff] ⭐ **{ $seat }** 请警上 PK 发言。
   *[other] 🎙️ **{ $seat }** 请发言。
}{ $aloud ->
    [yes] 开麦说，说完点 **过**。
   *[no] 在这里打字，说完点 **过**。
}
stage-exile = { $runoff ->
    [yes] 🗳️ **PK 投票。** 出谁？
   *[no] 🗳️ **开始投票。** 出谁？
}
use-the-form = ✍️ **{ $seat }**，直接发在频道里只算聊天。请点 **{ $button }** 填写，才会算数。
prompt-talk = 在频道里说说你的看法，聊够了就点下面的按钮。
prompt-turn = 轮到你发言。
prompt-exile = 你要投谁？不投算弃票。
menu-exile = 我要投…
choice-pass = 跳过
choice-vote = { $target }
choice-exile-pass = 弃票
choice-talk-done = 可以投票了
choice-turn-done = 过

tally-title = { $runoff ->
    [yes] 📊 **PK 票型**
   *[no] 📊 **票型**
}
tally-row = **{ $target }**（{ $total } 票）← { $voters }
tally-abstained = 弃票：{ $voters }
event-runoff = ⚖️ { $seats } 平票，上 PK 台，发言后再投一轮。
event-no-exile = { $reason ->
    [tie] 🤷 平票，本轮无人出局。
   *[other] 🤷 没有人投票，本轮无人出局。
}
event-speaking-order = 🎙️ 发言顺序：{ $seats }。
event-timed-out = { $repeated ->
    [yes] ⌛ 时间到，维持你刚才的选择。
   *[no] ⌛ 时间到，按放弃处理。
}
role-change = { $role } → { $other_role }
reveal-row = { $out ->
    [yes] 💀
   *[no] 🙂
} { $seat }：**{ $role }**{ $won ->
    [yes] {" "}🏆
   *[no] {""}
}
story-round = **第 { $round } 轮**

refusal-game-over = 这局已经结束了。
refusal-stale = 这一步已经过去了。点 **我的座位** 看看现在能做什么。
refusal-not-asked = 这一步不用你操作。点 **我的座位** 看看现在能做什么。
refusal-already-answered = 你已经选过了。
refusal-illegal-choice = 不能这样选。
refusal-empty-text = 先写点什么吧。
refusal-no-power = 现在不能这样做。
refusal-no-deck = 这个游戏没有词库。

statement-vote = 归票 { $target }
statement-suspect = 我怀疑 { $target }
statement-trust = 我保 { $target }
note-section-votes = 票型
