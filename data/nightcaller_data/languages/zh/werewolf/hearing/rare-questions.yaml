# Questions about the roles that only some boards have. The default language's file explains the rules.
pieces:
  u: 你们?|<you>
  rare: (?P<what><rare_role>)
  lovers: 情侣|恋人|链子|人狼恋|cp
  asks: 吗|么|呢|啥|什么|怎么|怎样|咋|如何|能不能|会不会|可不可以|算不算|是不是|多少|几|哪边|(?=\?)

on_the_board:
  match: |
    有没有<what>(?![跳出在要给来])(?<!<werewolf>)
    有(几[个张])?<what>牌?(吗|么|没有?|不)<end>(?<!<werewolf>.)
    (有几[个张]|几[个张])<rare>

own_role:
  match: |
    (<u>)(是不是|是)(那?个)?<rare>(?=吗|么|吧?\?|(?<=是不是.)|(?<=是不是个.))

holder:
  match: |
    (谁|哪个|几号)(才?是|像|会是|可能是)<rare>
    <rare>(到底|会|可能)?(是谁|是哪个|是几号|在哪)
    <other>(是不是|会不会是|像不像|有没有可能是)个?<rare>
    <other>(是|像)个?<rare>(吗|么|怎么办|咋办)
    <other>(有?可能|也许|说不定|搞不好|怕不?)是个?(?P<what><jester>)

still_in:
  match: |
    <rare>(还在|还活着|死了|走了|出局了|倒了)(吗|么|没有?|(?=\?))<end>
    <rare>(是不是|还在不在)(已经)?(死了|走了|出局了|没了)?<end>

is_real:
  match: |
    <rare>(可信吗|能信吗|是真的吗|是假的吗|是不是真的|真的假的)
    (<u>)信(不信)?(这个|那个)?<rare>

secret_deed:
  match: |
    <rare>(昨晚)?<plain>{1,3}[了的]是?(谁|几号)

lovers_rule:
  match: |
    <start>(?![^,.?]{0,8}(<u>|谁|<seat>))<no_seat>{0,8}(<lovers>)<no_seat>{0,12}(怎么|怎样|咋|如何|能不能|会不会|什么意思|啥意思|是什么|是啥|[会能要算]<plain>{1,8}吗|知道<plain>{1,8}吗)
    (什么|啥)[是叫](<lovers>)

third_sides:
  match: |
    有没有第?三方|有第?三方(吗|么|没)|第三方<plain>{0,4}(谁|怎么|哪些|什么|啥)|(谁|什么|啥)是第三方

extra_vote:
  match: |
    (为什么|为啥|怎么|咋)<char>{0,10}(多了?一票|算两票|两票)|多(出来)?的那?一?票<char>{0,4}(哪|谁|怎么|什么)

followed:
  match: |
    (为什么|为啥|怎么|咋)<seat>?(也|跟着|一起){1,2}(死|走|出局|倒)

role_rule:
  match: |
    <start>(?![^,.?]{0,3}[刀出投票]<role>[吗么吧])(?![^,.?]{0,16}(<seat>|<u>|<night>|今天|为什么|为啥|跳|还在|活着|叫了|没叫|谁|几号|哪个|信息|结果|真的|假的|信))<no_seat>{0,12}?<rare><no_seat>{0,20}(<asks>)(?![^,.?]{0,6}谁)
    <start>(什么|啥)[是叫]<rare>
    (介绍|解释|讲|说)一?下<rare>的?(技能|规则)?<end>

growl:
  match: |
    (<bear>|咆哮)<char>{0,6}(为什么|为啥|怎么|咋|吗|没有?<end>|说明|意味|什么意思|啥意思|谁|哪)
    (为什么|为啥|怎么|咋|有没有|谁)<char>{0,6}(<bear>(没|不|会|又)?(叫|吼|咆哮|旁边)|咆哮)
    (<u>)的?(旁边|左右|两边)是谁
    (?<=^.)(今天)?<bear>(今天)?(又?(叫|吼|咆哮)了|没(叫|吼|咆哮))[啊诶哎]?(?=[.?]$)

term:
  match: |
    <start><no_seat>{2,5}是?(什么|啥)意思

any_night:
  match: |
    (<u>)(<night>)(干嘛|干什么|干啥|做了?什么|做了?啥)了?<end>|(<u>)有(什么|啥)信息

dare:
  match: |
    <start>(来啊|来吧|快|都|赶紧|有本事|你们|大家|那就|尽管|求){0,3}(投|票|出)我(吧|啊|呀|好了)?<end>

at_night:
  match: 昨晚|前晚|首夜|夜里|晚上|今晚|第.晚|<rare_role>
of_lover:
  match: (?<!掉)(<lovers>)|(<u>)的?对象|被[连链]了
of_link:
  match: '[连链](了|的|谁)|连<seat>[和跟]'
of_swap:
  match: 交换|(?<!票)换[了的]是?(谁|哪|几号)|这么换
maybe_swap:
  match: (?<!票)换(?![票到成个边])
of_inspect:
  match: 通灵|通[了的]是?(谁|<seat>)
of_grave:
  match: 墓|验尸|(昨天|上一?轮)(放逐|[出推走])的(那[个张]牌?)?是(不是)?(<wolf_role>|好人)|<gravekeeper><char>{0,4}(信息|结果)
of_dream:
  match: 摄(?![像影])|梦游
of_hunt:
  match: 狩猎|猎[了的谁]|猎<seat>
maybe_hunt:
  match: 戳
maybe_fire:
  match: 子弹|开枪|开[了的]?枪|打(了|的|谁|<seat>)
of_mark:
  match: 诅咒|标记|咒[了的谁]
of_silence:
  match: 禁言|禁[了的谁]|禁<seat>|不能(说话|发言)
of_model:
  match: 榜样|混[了的]是?(谁|几号)
of_mason:
  match: 会友|另[一外]<plain>{0,2}<mason>
of_enchanted:
  match: 被迷惑|迷住|被吹|吹[了到]谁
of_guard:
  match: 护卫|治疗|保护[了的]是?谁
maybe_guard:
  match: 保护|[保护救扎奶][了的]?是?谁|[保护](一下)?(<seat>|我)(?![是好])
shooting:
  match: 子弹|枪
of_me:
  match: (?<=[禁言换摄咒记连护保打猎下])我

rule:
  match: |
    <start>被<plain>{1,8}(能不能|会不会|会怎么?样|[能会]<plain>{1,6}吗)
    <start>(?!<u>)<plain>{1,10}(会怎么?样|会死吗)

why:
  match: |
    (<u>)<char>{0,4}(为什么|为啥|干嘛|凭什么)|(为什么|为啥|干嘛)(<u>|要|[换连摄禁猎打保]|诅咒|标记)

plan:
  match: |
    (今晚|明晚|下一晚|打算|准备)<char>{0,8}(谁|哪|几号)

request:
  match: |
    (今晚|晚上|记得|可以|建议|请|麻烦|<rare_role>,?)(<u>|去|就|直接|先|帮我){0,3}(交换|换|摄|狩猎|猎|戳|开枪打|打|诅咒|标记|禁言|禁|保护|保|护|通灵)(一下)?(<seat>|我)
  unless_before: |
    (我|<not>)<plain>{0,2}

report:
  match: |
    (<u>)<char>{0,14}(谁|哪|几号|什么|啥|吗|没有?<end>|呢)
    (<u>)(是不是|有没有)
    <start>(<seat>,?|<role>,?)?(<night>)?(交换|[换连摄禁猎打保护救混]|诅咒|标记|禁言|通灵|保护)[了的]是?(谁|哪|几号)
    (报|说)一?下<char>{0,8}(信息|结果|榜样|链子)

record:
  match: |
    谁|哪|几号|为什么|为啥|有没有|是不是|(吗|还是<char>{1,4})<end>
