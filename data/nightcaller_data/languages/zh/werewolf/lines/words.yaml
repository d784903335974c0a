words:
  seat: "{number}号"
  named_seat: "{number}号"
  space: ""
  and: ，
  but: ，
  stop: 。
  today: 今天
  yesterday: 昨天
  day: 第{number}天
