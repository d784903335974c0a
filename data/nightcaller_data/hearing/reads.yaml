pieces:
  en:
    very: (so|very|super|kinda|kind of|pretty|a bit|a little|mad|hella|way too|too|most|more|quite|rather|probably|prob|prolly|likely|most likely|being|acting|looking|sounding|the most|sorta|to be|like|to me|almost certainly|certainly|surely|now|extremely|real)[ ]
    seems: <is>|seems?|looks?|sounds?|feels?|reads?( as)?|smells?|must be|has to be|might be|could be|has been|s been|acts?|comes across as
    shady: sus|suss|sussy|suspicious|suspect|shady|sketchy|fishy|scummy|wolfy|wolfish|off|weird|lying|a liar|fake|faking|bluffing|dodgy|the fake|a fake|not (the |a )?(real )?<seer>|not (good|town|innocent|clean)|<bad>
    sound: <good>|fine|legit|trustworthy|honest|genuine|towny|solid|sincere|not (sus|suspicious|lying)|telling the truth|(the |a )?(real |true )?(?!<seer>)<good_role>
  zh:
    likely: |
      <really>|大概率|很可能|有可能|可能|应该|应当|多半|八成|估计|基本上?|比较|很|太|挺|更|最|非常|特别|有点|有些|十分|极|明显|显然|无疑|那|定义|暂时|目前|大概|绝|只能|便|则
      在我(这里|这|眼里|看来|视角里?|心里)|我(认为|觉得|感觉|看|相信|怀疑)|这[张个]牌?|的?发言|的?身份|的?底牌|的?行为|听起来|看起来|听着|看着|[两三][个张人]牌?|们|今天|本轮|这轮
    be: 是|为|偏?像是?|就是|属于|偏向?于?|形成
    dressed: (<a>|[^,.?不是、]{1,14}的|<seat>的|胆小|钢铁|划水|毛|悍跳|倒钩|冲锋|深水|垫飞|自刀|铁|定|小|真|最后|另|隐|<good_role>(?=的?<wolf_role>)){0,4}
    shady: (<wolf_role>|狼队友|狼同伴|狼队|坏人)|悍跳|假的|假<good_role>|假跳

suspect:
  en:
    match: |
      <all_of> ((<seems>) )?<very>{0,3}(<shady>)
      (?P<who><you>)re <very>{0,3}(<shady>)
      (suspect|sus of|sus on|suspicious of|sussing|fos|fos on|eye on|eyes on|wary of|doubt|doubts about|bad feeling about|bad vibes from|accuse|(dont|cant|never) (trust|believe|buy|like)|not buying|scumread|wolfread|wolf read on|worried about) <who>
      (wolves are|<wolf_role> is|wolf team is|suspects? (is|are)|money is on) <very>{0,2}<who>
      <one> s (claim|story|vote|logic) (is|seems|looks|sounds|feels|was) <very>{0,2}(<shady>)
    unless_before: |
      (<not>|doubt) (think |believe |say |even |sure )?(that )?
  zh:
    match: |
      <who><likely>{0,5}((<be>)<likely>{0,2}<dressed>|(<a>|悍跳|倒钩|冲锋|自刀|铁|定|这[个张]){0,2})(<shady>)(?!们|杀|刀|的(?!可能性?[很较更比]|概率[很较更比])|面[不很较]?[小低])
      <who><likely>{0,4}(可疑|有问题|不对劲|有鬼|不做好|不好|很差|聊爆|爆狼|狼面[很较更偏比]{0,2}[大高]|匪|划水|在撒谎|在说谎|在骗人|心虚|有狼味|怪|不像<a>?(好人|真?<good_role>)|不(可能)?是<a>?(好人|真?<seer>)|拿不起)
      (怀疑|不相?信任?|不认|踩|不站边?|质疑|锁定)<who>(?!是<a>?真?<good_role>|的身份)
      (今晚|晚上|夜晚|入夜)<plain>{0,8}(毒杀?|撒毒)<one>
      认不下<one>
      (<wolf_role>|狼坑|狼队)的?(位置?|牌)?<likely>{0,3}(是|为|在|有|锁定在?|开在|点|剩|(?<=狼坑),?)<who>(?![^,.]{0,2}[中里之]|<seat>|[、和]<seat>|发|的)
      (悍跳<good_role>?的?<wolf_role>?|<wolf_role>)牌?<one>(?=[,.]|出局)
    unless_before: |
      (不|没有?|别|无法)(认为|觉得|相信|确定|能确定|排除|会|再|太)?|怕|希望|赌|<seat><plain>{0,4}(?=<match>([怀不踩质]))|无法(判断|确定)

trust:
  en:
    match: |
      <all_of> ((<seems>) )?<very>{0,3}(<sound>)
      (?P<who><you>)re <very>{0,3}(<sound>)
      (trust|trusting|vouch for|townread|town read on|good feeling about|good vibes from|(?<=i )like|no problem with|dont suspect|dont think(?= <seat> (is|s) (a )?(<wolf_role>|sus|lying))) <who>
    unless_before: |
      (<not>|doubt) (think |believe |say |even |sure |fully )?(that )?
    unless_after: |
      [ ](luck|point|idea|game|job|call|at)\b
  zh:
    match: |
      <who><likely>{0,5}(<be>)<likely>{0,2}(<a>|真的?|真正的|铁|闭眼|[^,.?不是\ue000-\ue3ff]{1,6}的){0,3}(好人|好牌|好身份|好的|金水|(?!<seer>)<good_role>)(?!还是|或|的话|、<role>|的?<wolf_role>|也可能)
      <who><likely>{0,4}(偏好|做好|没问题|没毛病|可信|不错|挺好|很好|阳光|好人面[很较更偏比]{0,2}[大高]|不(太|可能)?(像|是)是?<a>?<wolf_role>|我?(先|能|可以|暂时){0,2}(认下|认好|保了|放一?放|信得过))
      (我|暂时|先|可以|能)(比较|很|愿意|是|更|也){0,2}(认下|认好|保下?|信任|信得过)<who>
      不(认为|觉得)<who>是<a>?<wolf_role>
      <who>(真|铁|金水|盖世|<a>)?(好人|(?!<seer>)<good_role>)(?!的?(身份|面|可能|视角)|的?<wolf_role>|或)
      (相信|认可|认下|不质疑)<one>的?(?!<seer>)(<good_role>|好人)
    unless_before: |
      (不|没有?|别)(认为|觉得|相信|确定|能确定|排除|会|再|太)?|无法(判断|确定)

back:
  en:
    match: |
      (i|im|ill|we|lets|<start>) ?(do |fully |going to |have to )?(believe|believing|back|backing|side with|siding with|stand with|standing with|follow|following|sheep|sheeping|buy) <one>(?=[,.]| (s|and|over|more|as|on|here|now|for|about|too|today|not|this|fully|completely|all|is (the|real|telling))\b)
      im (with|on team|team) <one>
      <one> (<seems>) <very>{0,2}(the |our |my |a )?(real |true |actual |legit )?<seer>
      (real|true|actual|my) <seer> is <one>
      <one> s (<seer> )?claim (is|seems|looks|sounds|feels) <very>{0,2}(real|true|legit|good|solid|believable|better)
      trust <one>(?= s (<seer> )?(claim|check)| as (the )?<seer>)
    unless_before: |
      (<not>|doubt) (think |believe |say |even |sure |fully )?(that )?
    unless_after: |
      [ ](is|s) <very>{0,2}(<shady>|<sound>)
  zh:
    match: |
      站边?(真?<seer>)?<one>(?!的(?!边))
      <one><likely>{0,5}(<be>)<likely>{0,2}(<a>|真的?|真正的|盖世|我的|我心中的|我心目中的|唯一的?|全场|单边|那个|<plain>{1,6}的){0,3}<seer>(?!还是|或|的(?!可能性?[很较更比]{1,2}[大高]|概率[很较更比]{1,2}[大高])|、)
      (真|我的|盖世)<seer><likely>{0,2}是?<one>
      <one>(真<seer>|的?<seer>面[很较更偏比]{0,2}[大高])
      (我|<start>)(比较|更|还是|选择|愿意|暂时|先|就|是|会){0,3}(相信|信|认)<one>(?=[,.了吧]|(的|这个?)?<seer>|的(查验|验人))
      (跟着?|跟随|听从?)<one>(?=<seer>|报?查验|的查验)
      <one>盖?世?<seer>(?!的?(身份|面|可能|视角)|[、和]|<end>(?<=、..))
    unless_before: |
      (不|没有?|别|无法)(认为|觉得|相信|确定|能确定|排除|会|再|太|想|能|要|可能|去|敢|急着){0,2}|无法(判断|确定)
      质疑|假|怕
      (<seat>|他们?|她|你们?|<wolf_role>|<past>|声称|去)[^,.?我]{0,8}(?=<match>(站))
