role-mayor = 市长
role-mayor-does = 发言阶段可以在“我的座位”里翻牌。之后你的放逐投票（包括 PK）一票算两票，当警长时算 2.5 票。
