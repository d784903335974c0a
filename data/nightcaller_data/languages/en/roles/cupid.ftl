role-cupid = Cupid
role-cupid-does = On the first night you make two players lovers; you may be one. They learn who the other is, but not their role, and if one dies so does the other. While their sides differ, they and you win only by being the last ones alive, and neither village nor wolves can win while they live. Nobody is told whether that is so.
role-cupid-goal = 🏆 If the lovers are on one side, you win with the village. If not, you win only with them, when nobody else is left.
