role-piper = 吹笛者
role-piper-does = 每晚可以再迷惑一到两个人，永久有效。天亮时被迷惑的人会互相认识，但不知道你是谁。你被查验是好人。
werewolf-side-piper = 吹笛者
werewolf-goal-piper = 🏆 你自成一方，你活着且其他活人全被迷惑，就独自获胜；好人或狼人先赢，你就输。
werewolf-ended-piper = 🎶 **吹笛者获胜！** 活着的人都跟着笛声走了。
