# Named pieces, written <name> in the patterns of this folder. Each line is one alternative.
#
# Patterns read a prepared line: lower case, no apostrophes, "," between clauses, "." or "?" after sentences,
# and one character for each seat and role. The code supplies the pieces for those:
#   <named> a seat by name or number    <he>, <you> a pronoun that stands for a seat    <seat> any of these
#   <role> any role    <wolf_role>, <good_role> by side    <seer>, <witch>, ... by id
# Every gap is bounded, which keeps hearing linear: no * and no +.
any:
  start: (?<=[,.?])
  end: (?=[,.?])
  # In `unless_before`, (?=<match>...) looks at the beginning of the match.
  match: \x00
  char: '[^,.?]'
  plain: '[^,.?\ue000-\ue3ff]'
  no_seat: '[^,.?\ue000-\ue0ff\ue200-\ue3ff]'
  other: <named>|<he>
  what: (?P<what><role>)
  one: (?P<who><seat>)
en:
  word: '[a-z0-9]{1,14}'
  who: (?P<who><seat>(( and | or |,then | and then |[ ]?[/+、][ ]?|,| )<seat>(?! (is|was|has|you|youre|s|can|should|seems|looks|next|tomorrow)\b)){0,3}?(?! and <seat>(?! (is|was|has|s|can|should|next|tomorrow)\b))(?! or <seat>))
  all_of: (?P<who><seat>(( and |[/+、])<seat>){0,3})
  not: not|dont|never|wont|cant|didnt|doesnt|shouldnt|wouldnt|wasnt|havent|no|stop|nobody|noone|neither|nor
  a: a|an|the|your|our
  night: last night|(on |in )?(the )?(night (\d|one|two|three|four)|n\d|(first|second|third|1st|2nd|3rd) night)|overnight|yesterday
  past: yesterday|earlier|last (round|time|game|day|vote)|(on )?(day \d|d\d|day one)
  later: tomorrow|tonight|later|next|after that|afterwards
  bad: (<a> )?(confirmed |dirty |filthy |lying |stinking |whole |big |fat |bad ){0,2}(<wolf_role>|wolves|reds?|evil|guilty|bad( guy| news)?|baddie|furry|wolf pack)|one of (them|the wolves)|on the (<wolf_role>|wolves|evil) (side|team)|with the wolves
  good: |
    (not|no|cant be|never|wasnt) (<a> |one of the )?(<wolf_role>|wolves|evil|bad|red)
    one of us|on our (side|team)|with us|(on )?(the )?(good|town|village) (side|team|aligned)|(<a> )?good (guy|one|egg)
    (<a> )?(confirmed |plain |regular |normal |squeaky |all ){0,2}(goods?|greens?|clear(ed|s)?(?! (<seat>|me|up))|clean|inno|innocents?|town|safe|checks out|checked out|legit|fine|human|village|<villager>|villagers|gold)
  verdict: (?P<good><good>)|(?P<bad><bad>|not (good|town|clean|innocent))
  verdict_word: <good>|<bad>
  is: is|s|was|are|were|is both|are both|were both|both|are all
  hedge: think|thinks|bet|guess|feel|feels|maybe|probably|prob|prolly|might|could|suspect|reckon|seems?|looks?|likely|sure|hope
zh:
  who: (?P<who><seat>([、和跟与及或/+]<seat>|(还有|以及|或者)<seat>|<seat>){0,4})
  not: 不|没|别|甭|勿|未|非
  night: 昨晚上?|前晚|昨天|前天|首夜|首晚|头晚|次夜|夜里|第[一二三四五1-5]个?(晚上?|夜|天晚上|天)|[一两二三2-3]个?(晚上?|夜)|n\d|刚才?
  past: 昨天|前天|上一?[轮局把次回]|第[一二1-2][天轮]|之前|刚才|当时|前一[轮天]|首轮
  later: 明天|下一?[轮局把]|后天|今晚|明晚|晚上
  really: 就|才|真的?|确实|的确|也|还|可|其实|只|的的确确|真真正正|确确实实|肯定|一定|绝对|必然|必定|必|铁定?|当然|依然|依旧|仍然|都|全|均|确|就只|明明|本来|果然|居然|竟然
  a: (那|这)?[一两三]?[个张名位只头匹枚条把]|一|俩|两|双|三
  bad: (翻牌)?查杀|(最后)?<a>?(铁|大|小|真|纯|定){0,2}<wolf_role>|坏人|坏的|红的
  good: 不是<a>?<wolf_role>|(翻牌)?金水|<a>?好人(?!阵营的)|好的|好身份|好牌|<villager>
  verdict: (?P<good><good>)|(?P<bad><bad>|不是好人)
  verdict_word: <good>|<bad>
