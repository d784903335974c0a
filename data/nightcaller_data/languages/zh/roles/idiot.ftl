role-idiot = 白痴
role-idiot-does = 被放逐时翻牌免死，之后可以发言，但不能投票，也不能被投。
