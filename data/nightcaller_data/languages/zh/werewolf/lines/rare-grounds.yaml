# Reasons that only some boards have. The blanks are those of grounds.yaml.
beside_growl: |
  {day}那声咆哮就在{them}旁边
  {day}咆哮的时候，{they}就挨着
beside_quiet: |
  {day}{they}就在旁边，没听到咆哮
grave_belies: |
  {o}的墓里的结果，和{their}说法对不上
grave_bears_out: |
  {o}的墓里的结果，和{their}说法对得上
vouched_for: |
  {o}报过{they}是会友
my_fellow: |
  开局我就和{them}互认过
one_too_many: |
  会友的名单已经满了，里面没有{them}
not_enchanted: |
  没被吹到的位置就那么几个，{they}占一个
may_be_killer: |
  夜里多出来的那一刀总得有人负责，{they}排不掉
