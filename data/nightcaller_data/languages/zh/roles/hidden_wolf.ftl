role-hidden-wolf = 隐狼
role-hidden-wolf-does = 你知道谁是狼，但他们不认识你，预言家验你是好人。狼队全部出局后才轮到你刀人。
