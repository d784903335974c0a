explained: 狼裔是平民，但验出来是狼，跟好人一起赢。
questions:
- about: 决斗|狩猎|通灵|义警
  answer: 狼裔只是看着像狼，通灵、决斗、狩猎和子弹都按好人算。
