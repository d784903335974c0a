# What a wolf says unasked to a human partner, who is {t}.
team_claim_asking: |
  明天我跳{role}。还是{t}你想来？
  明天我跳{role}，{t}你要是想跳就说一声，我让你。
  blunt: 明天我跳{role}。{t}你想跳就现在说。
team_lapsed: |
  {t}，你白天没跳{role}，那个计划就不算了。
  {t}，说好的跳{role}你没跳，那就换个打法。
