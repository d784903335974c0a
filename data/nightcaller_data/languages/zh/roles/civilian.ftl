role-civilian = 平民
role-civilian-does = 你的词和多数人一样。把不一样的人找出来。
undercover-side-civilians = 平民
