role-jester = 小丑
role-jester-does = 晚上没有技能，被查验是好人。想办法让大家把你投出去，其他死法都算输。
werewolf-side-jester = 小丑
werewolf-goal-jester = 🏆 你自成一方，被放逐就立刻独自获胜，其他结局都算输。
werewolf-ended-jester = 🃏 **小丑获胜！** { $seats } 等的就是被投出去。
