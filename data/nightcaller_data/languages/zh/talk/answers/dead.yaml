# The room of the dead, in either game. No line here may hint at a role or a word.

# Unasked.
dead_welcome: |
  {n}也来了，坐，一起看戏。
  {n}你也出局啦，这边可以随便聊。
  joker: 欢迎{n}入住，瓜子已经备好了。
  warm: 哎呀{n}，你也来了，一起看吧。
dead_arrival: |
  我也下来了，给我留个座。
  得，我也出局了。
  joker: 我来了，地府还有空位吗？
dead_arrival_exiled: |
  我被票出来了，{n}挪个位置。
  发言白说了，还是被推了。
  被投出局了，陪你看戏吧。
dead_claim: |
  {t}说自己是{role}，看看有没有人信。
  听见没，{t}认{role}了。
  {t}报了{role}，有意思。
dead_tie: |
  {seats}平票，可惜咱们没票了。
  {seats}打平了，刺激。
dead_no_exile: |
  没人出局，白聊一天。
  这轮谁也没推出去，真能纠结。

# What must wait.
dead_own_secret: |
  我的底牌得等游戏结束才能说。
  想套话？结束就知道了。
  joker: 这个秘密我带进坟墓了，结束就揭晓。
dead_claimed: |
  我在场上认的是{role}，真假得等结束才能说。
dead_was_shown: |
  我出局的时候已经公布了，别的得等结束再说。
dead_secret: |
  这个得等游戏结束才能说。
  在这儿也不能剧透，结束就知道了。
dead_reasons_wait: |
  当时觉得那么打最好，具体原因结束看回放就知道。
  我就是按当时的判断打的，细的都在回放里。
dead_why_against: |
  打{t}的理由我场上说过了，当时就是那么看的，别往心里去。
  当时我觉得打{t}最划算，具体怎么想的，结束看回放就知道。
dead_why_for: |
  当时我觉得站{t}最划算，具体怎么想的，结束看回放就知道。
dead_told_role: |
  你说是就是吧，我的得等结束再说。
  等翻牌就知道了。

# Its opinions, as it gave them at the table.
dead_suspects: |
  我在场上打的是{seats}，别的等结束再说。
  还是场上那句话，我怀疑{seats}。
dead_trusts: |
  我在场上信的是{seats}，就说到这儿。
dead_no_opinion: |
  我在场上没表过态，现在也不好暗示。你觉得是谁？
  场上没来得及说，现在不能剧透。你怎么看？
dead_was_against: |
  我在场上就打过{t}，结束见分晓。
  {t}我是点过的，现在只能说这么多。
dead_was_for: |
  我在场上是保{t}的，结束见分晓。
dead_no_stance: |
  {t}我在场上没评价过，不剧透，结束就知道了。
  {t}不好说，等翻牌吧。

# Company.
dead_greet: |
  在呢，人没了，耳朵还在。
  在，一起看戏。
dead_sympathy: |
  唉，出局是难受，只能看着了。
  别气，结束了好好复盘。
dead_powerless: |
  咱们都出局了，只能看着。
  场上听不见咱们，也没票了。
dead_unheard: |
  活人听不见咱们，咱们也没票，随便聊。
dead_waiting: |
  看到分出胜负就翻牌了。要不猜猜下一个出谁？
  只能看戏了。你押谁？

# How it went, and how it is going.
dead_you_got_votes: |
  投你的是{seats}，是好是坏等翻牌就知道了。
dead_you_fell: |
  是谁、为什么，得等结束才揭晓。就当是你太有威胁了。
dead_i_got_votes: |
  我是被票出来的，投我的有{seats}。
dead_i_fell: |
  公布的你都看到了，别的等结束复盘。
dead_leaning: |
  现在点{seats}的最多。
  场上风向是出{seats}。
dead_no_calls: |
  下一轮还没人归票呢，你猜是谁？
dead_still_open: |
  场上还有{count}个人，不好说。
dead_your_bet: |
  你押哪边？
  你看好谁？
dead_reported: |
  我在场上报的是{results}，真假等结束再说。
dead_reported_werewolf: |
  {t}查杀
dead_reported_good: |
  {t}金水
dead_my_win: |
  这局还没完。有阵营的话，出局了也跟着阵营赢；要是自成一方，那就没机会了。
