role-blank = 白板
role-blank-does = 你没有词，也不会第一个发言。卧底获胜时你还在场就一起赢；卧底全出局后你撑到最后，或者被投出时猜中平民词，就独自获胜。
undercover-side-blank = 白板
undercover-card-blank =
    🎭 你是 **{ $seat }**，身份是 **白板**：你没有词。
    听别人的描述，跟着编。被投出时有一次机会猜平民词，猜中就赢。
