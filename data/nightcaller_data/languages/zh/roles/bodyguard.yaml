explained: 保镖每晚护卫一个人，那个人被刀的话，保镖替他死。挡不住毒。
questions:
- about: 自己
  answer: 保镖不能护自己。
- about: 连续|同一个|两晚
  answer: 保镖可以每晚都护同一个人。
