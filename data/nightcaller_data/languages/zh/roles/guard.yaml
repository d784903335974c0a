words: [守卫, 首卫, 守位, 盾牌, 守护者]
in_talk: ['(?<=我是)守(?![\u3400-\u9fff\ue000-\ue0ff])']
in_boards: [守, 卫, 盾, 医生]
