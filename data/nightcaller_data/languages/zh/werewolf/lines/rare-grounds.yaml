# Reasons that only some boards have. The blanks are those of grounds.yaml.
beside_growl: |
  {day}那声咆哮就在{them}旁边
  {day}熊叫的时候，{they}就挨着{o}
  {day}{o}左右开狼，{they}占一边
beside_quiet: |
  {day}{they}就挨着{o}，熊没叫
  {day}{they}在{o}旁边，没听到咆哮
grave_belies: |
  守墓人报的{o}那张牌，和{their}说法对不上
  按守墓人报的{o}那张牌，{their}话圆不上
grave_bears_out: |
  守墓人报的{o}那张牌，和{their}说法对得上
  守墓人报的{o}那张牌，印证了{their}话
vouched_for: |
  {o}报过{they}是会友
  {o}认了{them}这个会友
my_fellow: |
  开局我就和{them}互认过
  {their}底牌我开局就知道
one_too_many: |
  会友的名单已经满了，里面没有{them}
  {o}报的会友里没有{them}
not_enchanted: |
  没被吹到的位置就那么几个，{they}占一个
  吹笛者自己不会被吹，名单里一直没有{them}
may_be_killer: |
  板子里有连环杀手，{they}排不掉
  能藏连环杀手的位置不多了，{they}占一个
seers_too_risky: |
  对跳的里面可能有小丑，{they}这个位置更保险
  怕对跳的里面藏着小丑，只好往外置位看，就看到了{them}
unclaimed: |
  把有身份的划掉，就排到了{them}
  {they}身上没什么能证明身份的东西
