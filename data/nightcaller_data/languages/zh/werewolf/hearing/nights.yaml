# The witch's and the guard's own nights.
pieces:
  i: (我|<start>|(?<=<role>))(<night>|第一天|我|是|就|也|又|已经|还|选择|直接|果断|所以|然后|并且?|用|使用|开|了|解药|毒药|药|去|都|随机|随便|盲|确实|反手|随手|因此|药物){0,7}
  done: (了|的是?|过|起来?了?|下了?|活了?|死了|掉了)([^,.?\ue000-\ue3ff]{1,4}的)?

save:
  match: |
    <i>(解?救|捞)<done><one>
    <i>自救(了|的)|<night>我?(选择)?自救
    (我|<night>)(选择|使?用|开|解?药){0,4}(解?救|捞)<one>
    <i>把<one>给?(救|捞)
    <one><really>?是?我(<night>)?(的银水|银水|救的|捞的|救起来的|救下的)
    我(<night>)?的(银水|解药)(是|给了?|用在了?|用给了)?<one>
    <one>(<night>)?(被刀|中刀|吃刀|倒牌|倒了|被杀|挨刀|被杀害|被<wolf_role>[刀杀]害?)了?,?(被?我)(给|[把将](<seat>|其)|就|用|使用|了|解药|开|药物?|选择|已经){0,5}(解?救|捞|解药(?=[,.]))
    刀(了|的是?)<one>,?我(给|把<seat>|就|用|使用|了|解药|药){0,4}(救|捞)

# True only from a witch: anybody may speak of "the silver water".
save_after_claim:
  match: |
    <start>(<night>的?)?<one>(是|为)?(<night>的)?银水
    <start>(<night>的?)?(银水|解药)(是|给了?|为|发|用在了?|用给了)?<one>

poison:
  match: |
    <i>(毒杀?|撒毒|泼)<done><one>
    <night>我?(选择|直接|开毒)?毒杀?<one>
    <i>把<one>给?毒(了|死了|掉了|杀了|出局了|杀在)
    <one><really>?(是|被)我(<night>)?(毒的|毒出局|毒死的|毒杀的|毒了|毒杀了|毒死了)
    我的毒药?(给了|用在了?|用给了|撒给了)<one>

guard:
  match: |
    <i>(守护?|<guard>|盾|保护)<done>(<one>|我?自己|我<end>)
    <night>我?(选择|是|去)?(守护?|盾)(<one>|我?自己)
    (我|<night>)(<night>|我|选择|是|的|了|只能|就){0,3}自守
    <one>是我(<night>)?守的
    我守护?<one>的(原因|理由)
  unless_before: |
    (<seat>|<not>|他|她|你)<plain>{0,3}
