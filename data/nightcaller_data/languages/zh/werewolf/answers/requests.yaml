# Answers to a request or a deal. {deed} is one of the deed_ words.
vote_whom: |
  跟你出谁？先报个号。
  你想出谁？
already_out: |
  {t}已经出局了。
not_on_ballot: |
  这轮投不了{t}。
agrees_to_vote: |
  好，我出{t}，{why}。
  可以，这票给{t}，{why}。
  算我一票，出{t}，{why}。
obliges_with_vote: |
  行，{t}和{o}在我这差不多，就跟你出{t}。
  好吧，我本来偏{o}，但差得不多，听你的出{t}。
word_is_given: |
  不行，今天我已经答应别人了，票还是给{t}。
refuses_to_vote: |
  不行，{t}我不出，{why}。
  {t}我下不了手，{why}。
refuses_a_suspect: |
  不跟，我最怀疑的就是{t}，{why}。
  我不跟{t}的票，{why}。
not_today: |
  {t}的狼面还不够，我不跟。
  今天{t}我先不出。
spares_anyway: |
  行，今天我不出{t}，我的票在{o}。
  我本来就没想出{t}，我出的是{o}。
relents: |
  行，再给{t}一天，今天我改出{o}。
  本来就差不多，今天先放过{t}，我出{o}。
refuses_to_spare: |
  抱歉，我还是出{t}，{why}。
  今天放不了{t}，{why}。
  blunt: 不行，就出{t}，{why}。
no_deal: |
  这交易我不做，我信不过{t}，{why}。
deal_for_today: |
  今天可以，我不出你，你跟我出{t}。明天得看信息，我不打包票。
  我只能答应今天：不投你，我的票给{t}。
unmoved_by_threat: |
  威胁对我没用。
  我不会因为怕就改票。
  joker: 吓死我了。
  timid: 你别吓我……可我不能因为怕就改票。
threat_is_needless: |
  何况我本来也没想出你，我出的是{t}。
deed_check: |
  验
deed_save: |
  救
deed_poison: |
  毒
deed_guard: |
  守
deed_shoot: |
  带
nobody_can: |
  这局没有能干这个的身份。
deed_on_whom: |
  你是想{deed}谁？
up_to_claimant: |
  这得看{o}，跳{role}的是{o}。
up_to_holder: |
  这得看{role}自己，不管是谁。
  {role}是谁不用说，听到就行。
welcomes_it: |
  要是冲我来，我没意见。
wasted_on_me: |
  用在我身上就浪费了，我是好人。
good_to_check: |
  验{t}我觉得可以。
good_to_save: |
  救{t}我赞成。
good_to_poison: |
  毒{t}我不反对。
good_to_guard: |
  守{t}我觉得合理。
good_to_shoot: |
  带{t}我不反对。
agrees_to_check: |
  行，今晚我验{t}。
  可以，今晚就验{t}。
agrees_to_save: |
  要是刀到{t}，能救我就救。
agrees_to_poison: |
  行，今晚毒{t}，除非我得用解药。
agrees_to_guard: |
  行，今晚我守{t}。
agrees_to_shoot: |
  行，这轮我要是出局就带{t}。
deed_wasted: |
  我不建议{deed}{t}，{why}。
no_check_needed: |
  不用在{t}身上浪费一验，{why}。
deed_too_unsure: |
  就现在的信息，我不赞成{deed}{t}。
checked_already_good: |
  {t}我验过了，金水。
checked_already_werewolf: |
  {t}我验过了，查杀。
potion_is_spent: |
  不行，那瓶药我已经用了。
not_twice_running: |
  不行，昨晚刚守过{t}，不能连守。
night_is_promised: |
  不行，我已经说了是{t}。
no_deal_yet: |
  现在还不到谈条件的时候，等要投票了再说。
voted_already: |
  我已经投了{t}，改不了了。
  票已经交了，投的{t}。
voted_there_already: |
  已经投了，就是{t}。
