words: [摄梦师, 慑梦人]
on_board: ['(?<![被去了晚])摄梦(?![人师了过]|的?是? ?\d)']
in_boards: [摄梦, 摄]
explained: 摄梦人每晚摄一个人，让他不怕刀和毒；连续两晚摄同一个人，或者摄梦人当晚死了，那个人就会死。
questions:
- about: 自己
  answer: 摄梦人不能摄自己。
- about: 猎人|开枪
  answer: 被摄死的猎人不能开枪。
