# Reasons that only some boards have. The blanks are those of reasons.yaml.
because_beside_growl: |
  {day}那声咆哮就在{them}旁边
  {day}熊叫的时候，{they}就挨着{o}
because_beside_quiet: |
  {day}{they}就挨着{o}，熊没叫
because_grave_belies: |
  守墓人报的{o}那张牌，和{their}说法对不上
because_grave_bears_out: |
  守墓人报的{o}那张牌，和{their}说法对得上
because_vouched_for: |
  {o}报过{they}是会友
because_my_fellow: |
  开局我就和{them}互认过
because_one_too_many: |
  会友的名单已经满了，里面没有{them}
because_not_enchanted: |
  没被吹到的位置就那么几个，{they}占一个
because_may_be_killer: |
  板子里有连环杀手，{they}排不掉
because_seers_too_risky: |
  对跳的里面可能有小丑，{they}这个位置更保险
because_unclaimed: |
  {they}身上没什么能证明身份的，排除法排到{them}
