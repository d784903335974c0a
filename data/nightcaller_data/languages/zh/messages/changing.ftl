button-change = 改一下
taken-back = ↩️ 刚才的选择已撤回。
refusal-nothing-to-change = 你还没有可以撤回的选择。点 **我的座位** 看看现在要做什么。
refusal-cannot-change = 这个选择已经生效，改不了了。
refusal-too-late-to-change = 来不及改了，你的选择已经执行。
werewolf-typed-undo = 撤回 | 撤销 | 重选 | 重新选 | 改一下 | 选错了 | 点错了 | 改主意了
