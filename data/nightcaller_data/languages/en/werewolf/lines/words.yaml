words:
  seat: seat {number}
  named_seat: "{name}"
  space: " "
  and: ", and "
  but: ", but "
  stop: "."
  today: today
  yesterday: yesterday
  day: on day {number}
