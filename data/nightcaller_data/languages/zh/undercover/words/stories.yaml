孙悟空:
  is: character fighter magic hero signature male xiyou famous myth homegrown tv
  brings: 金箍棒, 猴, 七十二变, 筋斗云, 大闹天宫, 紧箍咒, 花果山, 齐天大圣, 火眼金睛, 五指山, 西游记, 取经, 妖怪
  says: character=是故事里的角色 | fighter=打架特别厉害 | magic=会不少法术 | hero=是好人这边的 | signature=手里的家伙很好认 | male=这位是男的 | xiyou=西游记里有他 | famous=没人不知道 | myth=神话里的人物 | tv=电视上常演
  own: 从石头里蹦出来 | 被压了五百年 | 最怕师父念咒 | 在天上养过马
猪八戒:
  is: character funny magic signature male xiyou famous myth homegrown tv
  brings: 钉耙, 高老庄, 背媳妇, 天蓬元帅, 贪吃, 懒, 二师兄, 嫦娥, 散伙, 大耳朵, 西游记, 取经, 妖怪
  says: character=是故事里的角色 | funny=一出场就好笑 | magic=会一点法术 | signature=手里的家伙很好认 | male=这位是男的 | xiyou=西游记里有他 | famous=没人不知道 | myth=神话里的人物 | tv=电视上常演
  own: 动不动就要分行李 | 背过媳妇 | 照镜子里外不是人 | 人参果一口就吞了
唐僧:
  is: character faith male gentle catchphrase xiyou famous myth homegrown tv
  brings: 师父, 紧箍咒, 肉, 长生不老, 东土大唐, 袈裟, 女儿国, 啰嗦, 御弟, 白马, 西游记, 取经, 妖怪
  says: character=是故事里的角色 | faith=是个信佛的 | male=这位是男的 | gentle=性子挺温和 | catchphrase=有句话总挂嘴边 | xiyou=西游记里有他 | famous=没人不知道 | myth=神话里的人物 | tv=电视上常演
  own: 谁都想吃他一口 | 总是被抓走 | 骑白马的也可能是他 | 差点留在女儿国
沙僧:
  is: character male signature catchphrase xiyou famous myth homegrown tv
  brings: 挑担, 流沙河, 大师兄, 老实, 卷帘大将, 三师弟, 胡子, 行李, 佛珠, 被抓走了, 西游记, 取经, 妖怪
  says: character=是故事里的角色 | male=这位是男的 | signature=手里的家伙很好认 | catchphrase=有句话总挂嘴边 | xiyou=西游记里有他 | famous=没人不知道 | myth=神话里的人物 | tv=电视上常演
  own: 台词就那么几句 | 行李总归他 | 打碎个杯子就被贬了 | 一脸大胡子，排行老三
白骨精:
  is: character villain female magic supernatural xiyou famous myth homegrown tv
  brings: 变, 村姑, 老太太, 骷髅, 唐僧肉, 白领, 夫人, 洞, 挑拨, 西游记, 取经, 妖怪, 三打
  says: character=是故事里的角色 | villain=是个大反派 | female=这位是女的 | magic=会不少法术 | supernatural=不是普通凡人 | xiyou=西游记里有她 | famous=没人不知道 | myth=神话里的人物 | tv=电视上演过
  own: 变了三回挨了三棒 | 也指职场女强人 | 害得大徒弟被赶走 | 扮成村姑来送饭
牛魔王:
  is: character villain male fighter supernatural xiyou famous myth homegrown tv strong
  brings: 铁扇公主, 红孩儿, 火焰山, 结拜, 芭蕉扇, 大哥, 玉面狐狸, 鼻环, 平天大圣, 角, 西游记, 取经, 妖怪
  says: character=是故事里的角色 | villain=算是个反派 | male=这位是男的 | fighter=打架特别厉害 | supernatural=不是普通凡人 | xiyou=西游记里有他 | famous=名气特别大 | myth=神话里的人物 | tv=电视上演过 | strong=力气特别大
  own: 老婆有把大扇子 | 和主角拜过把子 | 在外面养了只狐狸 | 头上顶着两只大角
红孩儿:
  is: character young fire magic supernatural xiyou famous myth homegrown tv
  brings: 三昧真火, 牛魔王, 圣婴大王, 肚兜, 善财童子, 火云洞, 观音, 熊孩子, 火尖枪, 铁扇公主, 西游记, 取经, 妖怪
  says: character=是故事里的角色 | young=看着年纪很小 | fire=玩火是把好手 | magic=会不少法术 | supernatural=不是普通凡人 | xiyou=西游记里有他 | famous=名气特别大 | myth=神话里的人物 | tv=电视上演过
  own: 嘴里会喷火 | 最后被菩萨收了编 | 问过你是猴子请来的吗 | 他妈是铁扇公主
如来佛:
  is: character faith magic boss supernatural xiyou famous myth homegrown tv
  brings: 五指山, 手掌心, 西天, 卷发, 灵山, 雷音寺, 真经, 莲花座, 金身, 西游记, 取经, 妖怪, 神掌
  says: character=是故事里的角色 | faith=好多人拜他 | magic=法力特别高 | boss=说话很有分量 | supernatural=不是普通凡人 | xiyou=西游记里有他 | famous=没人不知道 | myth=神话里的人物 | homegrown=咱们的名著里有 | tv=电视上演过
  own: 谁也翻不出他手心 | 一头小卷 | 手指被猴子撒过尿 | 住在西天大雷音寺
观音:
  is: character faith magic help supernatural signature xiyou famous myth homegrown tv
  brings: 菩萨, 玉净瓶, 柳枝, 南海, 送子, 千手, 莲花, 慈悲, 救苦, 铁, 西游记, 取经, 妖怪
  says: character=是故事里的角色 | faith=好多人拜这位 | magic=法力特别高 | help=有难了可以去求 | supernatural=不是普通凡人 | signature=手里的东西很好认 | xiyou=西游记里常露面 | famous=没人不知道 | myth=神话里的人物 | homegrown=中国人都很熟 | tv=电视上演过
  own: 手里托着小瓶 | 有种茶也叫这名 | 想要孩子的都去求 | 有支舞演了一千只手
玉皇大帝:
  is: character boss male supernatural sky xiyou famous myth homegrown tv
  brings: 天庭, 王母, 凌霄殿, 天兵, 神仙, 众爱卿, 桌子底, 圣旨, 三界, 西游记, 取经, 妖怪, 快去请
  says: character=是故事里的角色 | boss=手底下管着好多人 | male=这位是男的 | supernatural=不是普通凡人 | sky=平时住在天上 | xiyou=西游记里有他 | famous=没人不知道 | myth=神话里的人物 | tv=电视上演过
  own: 急了就喊快去请人 | 神仙都归他管 | 被猴吓得钻过桌子 | 旁边坐着王母
哪吒:
  is: character young fighter magic signature cartoon xiyou famous myth homegrown tv
  brings: 风火轮, 混天绫, 乾坤圈, 闹海, 莲藕, 三头六臂, 李靖, 敖丙, 我命由我, 陈塘关, 西游记, 取经, 妖怪
  says: character=是故事里的角色 | young=看着年纪很小 | fighter=打架特别厉害 | magic=会不少法术 | signature=身上的装备很好认 | cartoon=动画片里有他 | xiyou=西游记里有他 | famous=没人不知道 | myth=神话里的人物 | tv=电视上常演
  own: 在娘胎里待了三年 | 身体是藕做的 | 说我命由我不由天 | 他爹整天托着塔
二郎神:
  is: character male fighter magic supernatural signature xiyou famous myth homegrown tv
  brings: 三只眼, 哮天犬, 杨戬, 天眼, 沉香, 三尖两刃, 舅舅, 灌江口, 宝莲灯, 劈山, 西游记, 取经, 妖怪
  says: character=是故事里的角色 | male=这位是男的 | fighter=打架特别厉害 | magic=会不少法术 | supernatural=不是普通凡人 | signature=长相特别好认 | xiyou=西游记里有他 | famous=名气特别大 | myth=是传说里的人物 | tv=电视上常演
  own: 比别人多只眼 | 走到哪都带着狗 | 把亲妹妹压在山下 | 跟猴子比过变身
嫦娥:
  is: character female pretty supernatural xiyou famous myth homegrown tv sky
  brings: 月亮, 奔月, 玉兔, 后羿, 广寒宫, 仙丹, 中秋, 探测器, 仙子, 吴刚, 西游记, 取经, 妖怪
  says: character=是故事里的角色 | female=这位是女的 | pretty=长得特别美 | supernatural=不是普通凡人 | xiyou=西游记里有她 | famous=没人不知道 | myth=神话里的人物 | tv=电视上演过 | sky=平时住在天上
  own: 吃了药就飞走了 | 只有兔子陪她 | 探测器用她的名字 | 天蓬为她丢了工作
龙王:
  is: character male water magic supernatural boss xiyou famous myth homegrown tv
  brings: 东海, 下雨, 龙宫, 虾兵蟹将, 定海神针, 敖广, 庙, 求雨, 三太子, 歪嘴, 西游记, 取经, 妖怪
  says: character=是故事里的角色 | male=这位是男的 | water=跟水分不开 | magic=会不少法术 | supernatural=不是普通凡人 | boss=手底下有一帮兵 | xiyou=西游记里有他 | famous=没人不知道 | myth=神话里的人物 | tv=电视上演过
  own: 下雨归他管 | 镇宅之宝被猴借走了 | 大水冲过他的庙 | 儿子被人抽了筋
阎王:
  is: character boss scary male supernatural underground xiyou famous myth homegrown tv
  brings: 地府, 生死簿, 小鬼, 三更, 判官, 地狱, 黑白无常, 见, 殿, 索命, 西游记, 取经, 妖怪
  says: character=是故事里的角色 | boss=手底下有一帮差役 | scary=听着就吓人 | male=这位是男的 | supernatural=不是普通凡人 | underground=平时待在地底下 | xiyou=西游记里有他 | famous=没人不知道 | myth=神话里的人物 | homegrown=中国人都很熟 | tv=电视上演过
  own: 没人想去见他 | 手里有本名册 | 叫你三更走不留五更 | 黑白无常给他跑腿
织女:
  is: character female couple supernatural sad sky myth homegrown famous
  brings: 牛郎, 七夕, 鹊桥, 银河, 织布, 王母, 星, 仙女, 一年一次, 异地恋, 神话, 传说, 故事
  says: character=是故事里的角色 | female=是一位姑娘 | couple=有段出名的爱情 | supernatural=不是普通凡人 | sad=故事挺让人难过 | sky=平时住在天上 | myth=神话里的人物 | famous=没人不知道
  own: 最有名的异地恋 | 一年只见一面 | 洗澡时衣服被拿走了 | 约会得靠喜鹊搭桥
白娘子:
  is: character female couple magic supernatural tv myth homegrown famous
  brings: 许仙, 蛇, 雷峰塔, 法海, 小青, 断桥, 水漫金山, 雄黄酒, 千年, 赵雅芝, 神话, 传说, 故事
  says: character=是故事里的角色 | female=这位是女的 | couple=有段出名的爱情 | magic=会不少法术 | supernatural=不是普通凡人 | tv=电视上常演 | myth=传说里的人物 | famous=没人不知道
  own: 被压在塔下 | 喝了雄黄酒现原形 | 为了老公水漫金山 | 赵雅芝演的最经典
女娲:
  is: character female magic supernatural textbook hero myth homegrown famous
  brings: 补天, 造人, 泥, 五彩石, 蛇身, 伏羲, 始祖, 甩, 娘娘, 捏, 神话, 传说, 故事
  says: character=是故事里的角色 | female=算是位老祖母 | magic=法力特别高 | supernatural=不是普通凡人 | textbook=课本里学过 | hero=为大家立过大功 | myth=神话里的人物 | famous=没人不知道
  own: 最早玩泥巴的 | 天漏了是她修的 | 长得丑就怪她手抖 | 炼过五色石
盘古:
  is: character male strong supernatural textbook signature myth homegrown famous
  brings: 开天辟地, 斧头, 混沌, 巨人, 身体, 山川, 创世, 蛋, 一万八千年, 顶天, 神话, 传说, 故事
  says: character=是故事里的角色 | male=这位是男的 | strong=力气特别大 | supernatural=不是普通凡人 | textbook=课本里学过 | signature=手里的家伙很好认 | myth=神话里的人物 | famous=没人不知道
  own: 一斧子分出上下 | 身体化成了山河 | 一觉睡了一万八千年 | 两只眼变成了日月
后羿:
  is: character male hero signature textbook fighter myth homegrown famous
  brings: 射日, 弓箭, 太阳, 嫦娥, 射手, 仙药, 王者, 神箭, 金乌, 神话, 传说, 故事, 九个
  says: character=是故事里的角色 | male=这位是男的 | hero=为大家立过大功 | signature=手里的家伙很好认 | textbook=课本里学过 | fighter=身手特别厉害 | myth=神话里的人物 | famous=没人不知道
  own: 十个被他干掉九个 | 老婆飞走了 | 天太热就有人想请他 | 王者里是个射手
愚公:
  is: character male hardwork textbook mountain idiom myth homegrown famous
  brings: 移山, 子子孙孙, 智叟, 太行, 王屋, 挖, 坚持, 九十, 搬家, 感动, 神话, 传说, 故事
  says: character=是故事里的角色 | male=这位是男的 | hardwork=特别能吃苦 | textbook=课本里学过 | mountain=故事离不开山 | idiom=有个成语说他 | myth=传说里的人物 | famous=没人不知道
  own: 嫌门口的东西挡路 | 子子孙孙无穷尽 | 快九十了才开工 | 都问他为啥不搬家
财神:
  is: character money lucky newyear supernatural faith myth homegrown famous
  brings: 元宝, 初五, 发财, 迎, 赵公明, 拜, 恭喜, 红袍, 画像, 到, 神话, 传说, 故事
  says: character=是故事里的角色 | money=一提他就想到钱 | lucky=见了他图个吉利 | newyear=过年常见到 | supernatural=不是普通凡人 | faith=好多人拜他 | myth=传说里的人物 | famous=没人不知道
  own: 年轻人最诚心拜的 | 初五抢着接他 | 怀里抱着大元宝 | 店里常给他供个位
月老:
  is: character couple supernatural male magic signature myth homegrown famous
  brings: 红线, 姻缘, 牵, 媒人, 脱单, 庙, 白胡子, 拜, 钢筋, 配对, 神话, 传说, 故事
  says: character=是故事里的角色 | couple=爱操心感情的事 | supernatural=不是普通凡人 | male=这位是男的 | magic=有点法力在身 | signature=手里的东西很好认 | myth=传说里的人物 | famous=大家都听说过
  own: 手里一把红线 | 单身的怪他不干活 | 跟丘比特是同行 | 是个爱做媒的白胡子
孟婆:
  is: character female supernatural underground magic signature myth homegrown famous
  brings: 汤, 奈何桥, 忘记, 投胎, 前世, 黄泉, 忘川, 一碗, 轮回, 掺水, 神话, 传说, 故事
  says: character=是故事里的角色 | female=这位是女的 | supernatural=不是普通凡人 | underground=平时待在地底下 | magic=有样特别的本事 | signature=手里的东西很好认 | myth=传说里的人物 | famous=大家都听说过
  own: 喝她一碗就全忘了 | 在桥头摆摊 | 投胎前得先见她 | 从来没有顾客记得她
花木兰:
  is: character female hero fighter textbook tv homegrown famous
  brings: 替父从军, 女扮男装, 十二年, 迪士尼, 雌雄, 织布, 将军, 红妆, 买马, 神话, 传说, 故事, 唧唧
  says: character=是故事里的角色 | female=这位是女的 | hero=是个大英雄 | fighter=身手特别厉害 | textbook=课本里学过 | tv=电视上演过 | famous=没人不知道
  own: 十二年没被战友看穿 | 替爹上了战场 | 买装备跑了四个市场 | 刘亦菲演过她
诸葛亮:
  is: historic sanguo clever signature tv male famous homegrown textbook
  brings: 孔明, 羽扇, 草船借箭, 空城计, 三顾茅庐, 出师表, 卧龙, 军师, 丞相, 臭皮匠, 古代, 历史, 人物
  says: historic=历史上真有这人 | sanguo=是三国里的人 | clever=脑子特别好使 | signature=手里的东西很好认 | tv=电视上常演 | male=这位是男的 | famous=没人不知道 | textbook=课本里学过
  own: 被请了三次才出山 | 弹琴吓退过大军 | 三个臭皮匠才顶他 | 借了箭从来没还
曹操:
  is: historic sanguo clever boss tv male famous homegrown textbook
  brings: 孟德, 奸雄, 说到就到, 望梅止渴, 赤壁, 魏, 挟天子, 多疑, 短歌行, 华佗, 古代, 历史, 人物
  says: historic=历史上真有这人 | sanguo=是三国里的人 | clever=心眼特别多 | boss=手底下管着好多人 | tv=电视上常演 | male=这位是男的 | famous=没人不知道 | textbook=课本里学过
  own: 一说他就到 | 宁可我负天下人 | 骗士兵说前面有梅子 | 小儿子称过大象
刘备:
  is: historic sanguo boss tv male famous homegrown textbook
  brings: 玄德, 皇叔, 桃园, 草鞋, 三顾茅庐, 哭, 蜀, 摔阿斗, 大耳, 仁义, 古代, 历史, 人物
  says: historic=历史上真有这人 | sanguo=是三国里的人 | boss=手底下管着好多人 | tv=电视上常演 | male=这位是男的 | famous=没人不知道 | textbook=课本里学过
  own: 卖草鞋起家 | 摔过自己的孩子 | 都说江山是哭来的 | 借了荆州不肯还
关羽:
  is: historic sanguo fighter signature hero male famous homegrown textbook
  brings: 云长, 红脸, 青龙偃月刀, 赤兔, 刮骨, 过五关, 义气, 长胡子, 二爷, 荆州, 古代, 历史, 人物
  says: historic=历史上真有这人 | sanguo=是三国里的人 | fighter=打仗特别厉害 | signature=手里的家伙很好认 | hero=是个大英雄 | male=这位是男的 | famous=没人不知道 | textbook=上学时就听过
  own: 刮骨时还在下棋 | 别在他面前耍大刀 | 红脸配一把长胡子 | 酒还温着就斩完回来了
张飞:
  is: historic sanguo fighter signature male famous homegrown textbook fierce
  brings: 翼德, 黑脸, 丈八蛇矛, 长坂坡, 吼, 三弟, 俺也一样, 杀猪, 粗中有细, 喝酒, 古代, 历史, 人物
  says: historic=历史上真有这人 | sanguo=是三国里的人 | fighter=打仗特别厉害 | signature=手里的家伙很好认 | male=这位是男的 | famous=没人不知道 | textbook=上学时就听过 | fierce=脾气特别爆
  own: 一嗓子吓退大军 | 俺也一样 | 睡觉都睁着眼 | 原来是杀猪的
秦始皇:
  is: historic royal boss tv male famous homegrown textbook
  brings: 嬴政, 统一, 六国, 长城, 兵马俑, 焚书坑儒, 长生, 度量衡, 打钱, 荆轲, 古代, 历史, 人物
  says: historic=历史上真有这人 | royal=是坐过龙椅的 | boss=天下都得听他的 | tv=电视上常演 | male=这位是男的 | famous=没人不知道 | textbook=课本里学过
  own: 一心想长生不老 | 骗子冒充他要打钱 | 被刺客追得绕柱跑 | 手办埋了好几坑
武则天:
  is: historic royal boss female tv famous homegrown textbook
  brings: 女皇, 唐朝, 无字碑, 媚娘, 周, 李治, 狄仁杰, 才人, 洛阳, 唯一, 古代, 历史, 人物
  says: historic=历史上真有这人 | royal=是住在宫里的 | boss=大家都得听她的 | female=这位是女的 | tv=电视上常演 | famous=没人不知道 | textbook=课本里学过
  own: 留了块没字的碑 | 坐上龙椅的唯一女性 | 给自己造了个字当名 | 狄仁杰给她打工
李白:
  is: historic catchphrase male famous homegrown textbook fans
  brings: 诗仙, 喝酒, 月亮, 静夜思, 唐朝, 将进酒, 汪伦, 青莲, 浪漫, 打野, 古代, 历史, 人物
  says: historic=历史上真有这人 | catchphrase=他的名句谁都会背 | male=这位是男的 | famous=没人不知道 | textbook=课本里学过 | fans=崇拜他的人很多
  own: 喝得越多写得越好 | 汪伦送过他 | 让高力士给他脱靴 | 举杯要邀月亮喝
杜甫:
  is: historic catchphrase male famous homegrown textbook
  brings: 诗圣, 很忙, 草堂, 茅屋, 忧国忧民, 唐朝, 春望, 涂鸦, 子美, 登高, 古代, 历史, 人物
  says: historic=历史上真有这人 | catchphrase=他的名句谁都会背 | male=这位是男的 | famous=没人不知道 | textbook=课本里学过
  own: 在课本上很忙 | 屋顶被风刮跑过 | 成都有他的草堂 | 是诗仙的头号迷弟
苏轼:
  is: historic catchphrase male famous homegrown textbook
  brings: 东坡, 肉, 宋词, 明月几时有, 被贬, 荔枝, 吃货, 赤壁赋, 苏堤, 豪放, 古代, 历史, 人物
  says: historic=历史上真有这人 | catchphrase=他的名句谁都会背 | male=这位是男的 | famous=没人不知道 | textbook=课本里学过
  own: 贬到哪吃到哪 | 有道肉以他命名 | 半夜去找怀民散步 | 王菲唱过他的词
孔子:
  is: historic teach catchphrase clever male famous homegrown textbook
  brings: 论语, 儒家, 圣人, 曲阜, 三人行, 弟子, 曰, 周游列国, 仁, 学院, 古代, 历史, 人物
  says: historic=历史上真有这人 | teach=特别会教人 | catchphrase=他的名句谁都会背 | clever=特别有智慧 | male=这位是男的 | famous=没人不知道 | textbook=课本里学过
  own: 学生有三千 | 说的话都被记下来背 | 老家在山东曲阜 | 学费收的是肉干
屈原:
  is: historic sad male famous homegrown textbook
  brings: 端午, 投江, 离骚, 粽子, 汨罗, 楚国, 龙舟, 求索, 爱国, 放假, 古代, 历史, 人物
  says: historic=历史上真有这人 | sad=结局挺让人难过 | male=这位是男的 | famous=没人不知道 | textbook=课本里学过
  own: 端午就是纪念他 | 路漫漫其修远兮 | 托他的福多一天假 | 写的那篇特别难背
包青天:
  is: historic tv clever hero male famous homegrown
  brings: 包拯, 月牙, 开封, 铡刀, 展昭, 铁面无私, 断案, 黑脸, 陈世美, 升堂, 古代, 历史, 人物
  says: historic=历史上真有这人 | tv=电视上常演 | clever=脑子特别好使 | hero=是好人这边的 | male=这位是男的 | famous=没人不知道
  own: 额头有个月牙 | 在开封断案 | 晒黑了就被说像他 | 堂上摆着三口铡刀
鲁迅:
  is: historic catchphrase write male famous homegrown textbook
  brings: 周树人, 闰土, 孔乙己, 阿q, 弃医从文, 早, 枣树, 呐喊, 没说过, 胡子, 古代, 历史, 人物
  says: historic=历史上真有这人 | catchphrase=他的名句总被引用 | write=是靠笔杆子的 | male=这位是男的 | famous=没人不知道 | textbook=课本里常出现
  own: 很多话他没说过 | 在桌上刻过一个字 | 院外两棵都是枣树 | 本来是学医的
牛顿:
  is: historic expert male famous textbook clever
  brings: 苹果, 万有引力, 三定律, 力, 棺材板, 微积分, 英国, 巨人, 卷发, 物理, 科学, 外国, 天才
  says: historic=历史上真有这人 | expert=学问特别大 | male=这位是男的 | famous=没人不知道 | textbook=课本里学过 | clever=脑子特别好使
  own: 被水果砸出了名 | 棺材板常压不住 | 留下三条定律考我们 | 说自己站在巨人肩上
爱因斯坦:
  is: historic male famous textbook clever catchphrase
  brings: 相对论, 吐舌头, 爆炸头, 物理, 质能, 小板凳, 大脑, 诺贝尔, 犹太, 光速, 科学, 外国, 天才
  says: historic=历史上真有这人 | male=这位是男的 | famous=没人不知道 | textbook=课本里学过 | clever=脑子特别好使 | catchphrase=留下不少名言
  own: 有张吐舌头的照片 | 头发总是炸着 | 大脑被人拿去研究 | 传说做过三个小板凳
爱迪生:
  is: historic catchphrase male famous textbook clever
  brings: 灯泡, 发明, 汗水, 灵感, 留声机, 孵蛋, 专利, 失败, 钨丝, 特斯拉, 科学, 外国, 天才
  says: historic=历史上真有这人 | catchphrase=有句名言很出名 | male=这位是男的 | famous=没人不知道 | textbook=课本里学过 | clever=脑子特别好使
  own: 小时候孵过鸡蛋 | 说天才主要靠汗水 | 为根灯丝试了上千次 | 跟特斯拉是对头
贝多芬:
  is: historic music male famous textbook clever
  brings: 命运, 耳聋, 交响曲, 钢琴, 欢乐颂, 月光, 致爱丽丝, 咽喉, 德国, 乐圣, 科学, 外国, 天才
  says: historic=历史上真有这人 | music=一辈子搞音乐 | male=这位是男的 | famous=没人不知道 | textbook=课本里学过 | clever=是个大天才
  own: 听不见还在写曲子 | 要扼住命运的咽喉 | 洒水车放过他的曲子 | 代表作开头当当当当
林黛玉:
  is: character female sad pretty homegrown young novel famous tv
  brings: 红楼梦, 葬花, 哭, 妹妹, 贾宝玉, 体弱, 潇湘馆, 多愁善感, 怼, 倒拔垂杨柳, 小说, 书, 人物
  says: character=是故事里的角色 | female=这位是女的 | sad=结局挺让人难过 | pretty=长得特别美 | young=年纪不算大 | novel=是小说里的人 | famous=没人不知道 | tv=电视上演过
  own: 给落花办过葬礼 | 眼泪是来还债的 | 体弱多病就被说像她 | 怼起人来很有一套
贾宝玉:
  is: character male rich homegrown young signature novel famous tv
  brings: 红楼梦, 通灵, 林妹妹, 怡红院, 衔玉, 出家, 水做的, 宝钗, 公子, 摔玉, 小说, 书, 人物
  says: character=是故事里的角色 | male=这位是男的 | rich=家里特别有钱 | young=年纪不算大 | signature=随身的东西很好认 | novel=是小说里的人 | famous=没人不知道 | tv=电视上演过
  own: 出生时嘴里有东西 | 说女儿是水做的 | 说这个妹妹我见过 | 掀了盖头发现娶错人
武松:
  is: character male fighter hero homegrown strong novel famous tv fierce
  brings: 打虎, 景阳冈, 十八碗, 水浒, 大郎, 行者, 潘金莲, 二郎, 西门庆, 哨棒, 小说, 书, 人物
  says: character=是故事里的角色 | male=这位是男的 | fighter=打架特别厉害 | hero=是一条好汉 | strong=力气特别大 | novel=是小说里的人 | famous=没人不知道 | tv=电视上演过 | fierce=特别不好惹
  own: 喝了十八碗还上山 | 哥哥是卖炊饼的 | 空手打死过保护动物 | 嫂子比他还出名
鲁智深:
  is: character male fighter hero homegrown strong novel famous tv faith
  brings: 倒拔垂杨柳, 花和尚, 镇关西, 水浒, 禅杖, 洒家, 三拳, 酒肉, 林冲, 五台山, 小说, 书, 人物
  says: character=是故事里的角色 | male=这位是男的 | fighter=打架特别厉害 | hero=是一条好汉 | strong=力气特别大 | novel=是小说里的人 | famous=名气特别大 | tv=电视上演过 | faith=算是佛门中人
  own: 徒手拔过树 | 出了家照样吃肉 | 三拳打死个卖肉的 | 张口就是洒家
杨过:
  is: character male fighter couple homegrown signature novel famous tv
  brings: 小龙女, 神雕, 断臂, 姑姑, 十六年, 黯然销魂掌, 玄铁剑, 金庸, 古墓, 郭襄, 小说, 书, 人物
  says: character=是故事里的角色 | male=这位是男的 | fighter=武功特别高 | couple=有段出名的爱情 | signature=外形特别好认 | novel=是小说里的人 | famous=名气特别大 | tv=电视上常演
  own: 少了一条胳膊 | 等了姑姑十六年 | 身边跟着一只大雕 | 郭襄见他误了终身
小龙女:
  is: character female fighter couple homegrown pretty novel famous tv
  brings: 杨过, 古墓, 姑姑, 白衣, 绳子, 玉蜂, 绝情谷, 刘亦菲, 李若彤, 金庸, 小说, 书, 人物
  says: character=是故事里的角色 | female=是一位姑娘 | fighter=武功特别高 | couple=有段出名的爱情 | pretty=长得特别美 | novel=是武侠书里的人 | famous=名气特别大 | tv=电视上常演
  own: 睡在一根绳上 | 在古墓里长大 | 常年一身白，爱养蜂 | 嫁给了自己的徒弟
福尔摩斯:
  is: character male clever foreign signature novel famous tv
  brings: 侦探, 华生, 烟斗, 贝克街, 推理, 放大镜, 伦敦, 猎鹿帽, 夏洛克, 莫里亚蒂, 小说, 书, 人物
  says: character=是故事里的角色 | male=这位是男的 | clever=脑子特别好使 | foreign=是外国来的 | signature=那身打扮很好认 | novel=是小说里的人 | famous=没人不知道 | tv=电视上演过
  own: 看一眼就知道你从哪来 | 住在贝克街 | 搭档是个军医 | 柯南的偶像
哈利波特:
  is: character male magic foreign signature young novel famous tv
  brings: 魔杖, 霍格沃茨, 伏地魔, 伤疤, 扫帚, 眼镜, 赫敏, 魁地奇, 猫头鹰, 格兰芬多, 小说, 书, 人物
  says: character=是故事里的角色 | male=这位是男的 | magic=会不少法术 | foreign=是外国来的 | signature=那身打扮很好认 | young=年纪不算大 | novel=是小说里的人 | famous=没人不知道 | tv=电视上放过
  own: 额头有道闪电 | 上学要撞一堵墙 | 小时候住楼梯底下 | 死对头没有鼻子
葫芦娃:
  is: character homegrown magic hero young fighter cartoon famous childhood
  brings: 爷爷, 七个, 蛇精, 藤, 喷火, 隐身, 千里眼, 穿山甲, 金刚, 兄弟, 动画, 小时候, 看
  says: character=是故事里的角色 | homegrown=是咱们国产的 | magic=有特别的本事 | hero=是好人这边的 | young=年纪都很小 | fighter=打架挺厉害 | cartoon=动画片里的 | famous=没人不知道 | childhood=小时候常看
  own: 一个一个去救爷爷 | 一根藤上七个 | 对头是蛇精和蝎子精 | 兄弟们一人一个颜色
黑猫警长:
  is: character homegrown hero uniform signature retro cartoon famous childhood
  brings: 一只耳, 摩托, 手枪, 白鸽, 请看下集, 螳螂, 森林, 铜铃, 破案, 五集, 动画, 小时候, 看
  says: character=是故事里的角色 | homegrown=是咱们国产的 | hero=是好人这边的 | uniform=总穿一身制服 | signature=那身打扮很好认 | retro=挺有年代感 | cartoon=动画片里的 | famous=名气特别大 | childhood=小时候常看
  own: 眼睛瞪得像铜铃 | 结尾用枪打出四个字 | 一直在追一只耳 | 螳螂那集是童年阴影
喜羊羊:
  is: character homegrown clever hero kids cartoon famous childhood
  brings: 灰太狼, 青青草原, 铃铛, 羊村, 懒, 美, 村长, 别看我, 跑得快, 主角, 动画, 小时候, 看
  says: character=是故事里的角色 | homegrown=是咱们国产的 | clever=脑子特别好使 | hero=是好人这边的 | kids=小朋友都认识 | cartoon=动画片里的 | famous=没人不知道 | childhood=小时候常看
  own: 脖子上挂个铃铛 | 几千集都没被吃掉 | 家住青青草原 | 全村数他跑得快
灰太狼:
  is: character homegrown villain funny catchphrase male cartoon famous childhood
  brings: 抓羊, 平底锅, 我一定会回来的, 红太狼, 发明, 补丁帽, 好老公, 小灰灰, 城堡, 刀疤, 动画, 小时候, 看
  says: character=是故事里的角色 | homegrown=是咱们国产的 | villain=算是个反派 | funny=一出场就好笑 | catchphrase=有句话总挂嘴边 | male=这位是男的 | cartoon=动画片里的 | famous=没人不知道 | childhood=小时候常看
  own: 总说一定会回来 | 常挨平底锅 | 都说嫁人就嫁他 | 发明一堆却没吃上肉
光头强:
  is: character homegrown funny male signature kids cartoon famous childhood
  brings: 熊大, 熊二, 砍树, 电锯, 李老板, 伐木, 熊出没, 皮帽, 狗熊岭, 猎枪, 动画, 小时候, 看
  says: character=是故事里的角色 | homegrown=是咱们国产的 | funny=一出场就好笑 | male=这位是男的 | signature=那身打扮很好认 | kids=小朋友都认识 | cartoon=动画片里的 | famous=名气特别大 | childhood=小时候常看
  own: 砍棵树比登天难 | 总被李老板扣钱 | 总被两只熊捉弄 | 每年春节都上电影
哆啦A梦:
  is: character japan blue magic signature cute cartoon famous childhood
  brings: 口袋, 大雄, 铜锣烧, 任意门, 竹蜻蜓, 机器猫, 时光机, 老鼠, 蓝胖子, 圆手, 动画, 小时候, 看
  says: character=是故事里的角色 | japan=是日本来的 | blue=身上主要是蓝色 | magic=本事特别神奇 | signature=随身的东西很好认 | cute=长得特别可爱 | cartoon=动画片里的 | famous=没人不知道 | childhood=小时候常看
  own: 猜拳只能出石头 | 肚子上什么都掏得出 | 最爱吃铜锣烧 | 耳朵被老鼠咬没了
蜡笔小新:
  is: character japan funny young male catchphrase cartoon famous childhood
  brings: 粗眉毛, 屁股, 动感超人, 美伢, 小白, 春日部, 青椒, 大姐姐, 五岁, 野原, 动画, 小时候, 看
  says: character=是故事里的角色 | japan=是日本来的 | funny=一出场就好笑 | young=还是个孩子 | male=是个男孩子 | catchphrase=说话特别好认 | cartoon=动画片里的 | famous=没人不知道 | childhood=童年时常看
  own: 永远五岁 | 最爱搭讪大姐姐 | 两条眉毛特别粗 | 动不动就扭屁股
柯南:
  is: character japan clever male catchphrase signature cartoon famous childhood
  brings: 真相只有一个, 侦探, 麻醉针, 小兰, 工藤新一, 眼镜, 黑衣人, 领结, 死神, 毛利, 动画, 小时候, 看
  says: character=是故事里的角色 | japan=是日本来的 | clever=脑子特别好使 | male=是个男孩子 | catchphrase=有句话总挂嘴边 | signature=那身打扮很好认 | cartoon=动画片里的 | famous=没人不知道 | childhood=小时候常看
  own: 上了几十年一年级 | 走到哪哪出命案 | 总给大叔扎麻醉针 | 躲在后面对领结说话
皮卡丘:
  is: character japan yellow cute tail fighter cartoon famous childhood
  brings: 十万伏特, 宝可梦, 小智, 精灵球, 电, 红脸蛋, 老鼠, 闪电, 进化, 就决定是你, 动画, 小时候, 看
  says: character=是故事里的角色 | japan=是日本来的 | yellow=身上黄黄的 | cute=长得特别可爱 | tail=后面有条尾巴 | fighter=打架挺厉害 | cartoon=动画片里的 | famous=没人不知道 | childhood=小时候常看
  own: 只会喊自己名字 | 不肯待在球里 | 绝招是十万伏特 | 脸上两团红
路飞:
  is: character japan fighter male signature catchphrase cartoon famous childhood
  brings: 海贼王, 草帽, 橡胶, 恶魔果实, 索隆, 吃肉, 船长, 伙伴, 五档, 宝藏, 动画, 小时候, 看
  says: character=是故事里的角色 | japan=是日本来的 | fighter=打架特别厉害 | male=这位是男的 | signature=那身打扮很好认 | catchphrase=有句话总挂嘴边 | cartoon=动画片里的 | famous=名气特别大 | childhood=小时候就在看
  own: 胳膊能拉很长 | 草帽不离身 | 当船长却不会游泳 | 见了肉就走不动
鸣人:
  is: character japan fighter male magic catchphrase cartoon famous childhood
  brings: 火影, 忍者, 九尾, 佐助, 螺旋丸, 影分身, 拉面, 木叶, 嘴遁, 护额, 动画, 小时候, 看
  says: character=是故事里的角色 | japan=是日本来的 | fighter=打架特别厉害 | male=这位是男的 | magic=有特别的本事 | catchphrase=有句话总挂嘴边 | cartoon=动画片里的 | famous=名气特别大 | childhood=小时候就在看
  own: 肚子里封着只狐狸 | 最爱一乐拉面 | 追佐助追了几百集 | 最强的招是嘴遁
奥特曼:
  is: character japan hero fighter huge magic tv famous childhood
  brings: 怪兽, 光, 迪迦, 变身, 三分钟, 红灯, m78, 卡片, 咸蛋, 赛罗, 动画, 小时候, 看
  says: character=是故事里的角色 | japan=是日本来的 | hero=是好人这边的 | fighter=打架相当厉害 | huge=个头大得吓人 | magic=本事很神奇 | tv=电视上常放 | famous=没人不知道 | childhood=小时候常看
  own: 胸口灯闪了才放大招 | 问你相不相信光 | 眼睛像两个咸蛋 | 小学生都在攒他的卡
龙猫:
  is: character japan cute furry grey big cartoon famous childhood
  brings: 宫崎骏, 雨伞, 公交站, 橡果, 小梅, 肚子, 森林, 吉卜力, 巴士, 胖, 动画, 小时候, 看
  says: character=是故事里的角色 | japan=是日本来的 | cute=长得特别可爱 | furry=浑身毛茸茸 | grey=身上灰灰的 | big=个头挺大的 | cartoon=动画片里的 | famous=名气特别大 | childhood=小时候看过
  own: 雨夜在车站等过车 | 肚皮上能睡觉 | 宫崎骏的招牌 | 头上顶片叶子挡雨
米老鼠:
  is: character foreign cute kids cartoon famous childhood
  brings: 迪士尼, 米奇, 圆耳朵, 米妮, 白手套, 红短裤, 妙妙屋, 唐老鸭, 布鲁托, 华特, 动画, 小时候, 看
  says: character=是故事里的角色 | foreign=是外国来的 | cute=长得挺可爱 | kids=小朋友都认识 | cartoon=动画片里的 | famous=没人不知道 | childhood=小时候常看
  own: 三个圆就能画出来 | 总戴着白手套 | 有一间妙妙屋 | 女朋友戴大蝴蝶结
唐老鸭:
  is: character foreign funny kids call cartoon famous childhood
  brings: 迪士尼, 水手服, 嗓音, 暴脾气, 米奇, 黛丝, 不穿裤子, 扁嘴, 侄子, 李扬, 动画, 小时候, 看
  says: character=是故事里的角色 | foreign=是外国来的 | funny=一出场就好笑 | kids=小朋友都认识 | call=一出声就认得出 | cartoon=动画片里的 | famous=没人不知道 | childhood=小时候常看
  own: 穿水手服不穿裤子 | 嗓子又哑又急 | 有三个捣蛋的外甥 | 舅舅在金币里游泳
海绵宝宝:
  is: character foreign yellow square funny sea cartoon famous childhood
  brings: 派大星, 蟹堡王, 菠萝屋, 章鱼哥, 我准备好了, 抓水母, 比奇堡, 方裤子, 小蜗, 门牙, 动画, 小时候, 看
  says: character=是故事里的角色 | foreign=是外国来的 | yellow=身上黄黄的 | square=长得方方的 | funny=一出场就好笑 | sea=家在水底下 | cartoon=动画片里的 | famous=没人不知道 | childhood=小时候常看
  own: 住在菠萝里 | 特别热爱上班 | 驾照永远考不过 | 最爱约朋友抓水母
小猪佩奇:
  is: character foreign pink kids cute cartoon famous
  brings: 乔治, 泥坑, 吹风机, 社会人, 恐龙, 英国, 哼, 红裙子, 纹身, 爸爸, 动画, 小时候, 看
  says: character=是故事里的角色 | foreign=是外国来的 | pink=身上粉粉的 | kids=孩子们都认识 | cute=长得挺可爱 | cartoon=动画片里的 | famous=名气特别大
  own: 脑袋像吹风机 | 最爱跳泥坑 | 弟弟只会说恐龙 | 纹身上就是社会人
汤姆猫:
  is: character foreign funny tail grey kids cartoon famous childhood
  brings: 杰瑞, 老鼠, 追, 压扁, 奶酪, 会说话, 钢琴, 斯派克, 惨叫, 打不死, 动画, 小时候, 看
  says: character=是故事里的角色 | foreign=是外国来的 | funny=一出场就好笑 | tail=后面有条尾巴 | grey=身上是蓝灰色 | kids=小朋友都认识 | cartoon=动画片里的 | famous=没人不知道 | childhood=小时候常看
  own: 被压扁了也能复原 | 追了一辈子没吃着 | 钢琴弹得特别好 | 总被杰瑞耍
小黄人:
  is: character foreign yellow cute funny herd cartoon famous
  brings: 香蕉, 背带裤, 护目镜, 格鲁, 神偷奶爸, 胶囊, 独眼, 环球影城, 叽里咕噜, 坏蛋, 动画, 小时候, 看
  says: character=是故事里的角色 | foreign=是外国来的 | yellow=颜色跟柠檬似的 | cute=长得特别可爱 | funny=一出场就好笑 | herd=一来就是一群 | cartoon=动画片里的 | famous=名气特别大
  own: 长得像胶囊 | 见了香蕉就疯 | 都穿蓝色背带裤 | 说的话谁也听不懂
马里奥:
  is: character japan jump male red signature famous childhood
  brings: 蘑菇, 水管工, 金币, 顶砖, 公主, 任天堂, 胡子, 路易吉, 背带裤, 超级玛丽, 动画, 小时候, 看
  says: character=是个虚构角色 | japan=是日本来的 | jump=特别能蹦跶 | male=这位是男的 | red=身上红色很显眼 | signature=那身打扮很好认 | famous=没人不知道 | childhood=小时候就认识
  own: 吃蘑菇会长大 | 本职是修水管 | 拿脑袋顶砖出金币 | 弟弟穿一身绿
蜘蛛侠:
  is: character red climb young magic hero foreign fighter male famous
  brings: 吐丝, 漫威, 彼得帕克, 荡, 紧身衣, 责任, 被咬, 纽约, 面罩, 好邻居, 超级英雄, 电影, 拯救
  says: character=是故事里的角色 | red=身上红色很显眼 | climb=特别能往上爬 | young=年纪不算大 | magic=有特别的本事 | hero=是好人这边的 | foreign=是外国来的 | fighter=打架特别厉害 | male=这位是男的 | famous=没人不知道
  own: 被咬了一口就变强 | 在楼之间荡来荡去 | 能力越大责任越大 | 倒挂着接过吻
钢铁侠:
  is: character rich fly hightech signature hero foreign fighter male famous
  brings: 托尼, 战甲, 漫威, 贾维斯, 反应堆, 响指, 三千遍, 斯塔克, 复仇者, 唐尼, 超级英雄, 电影, 拯救
  says: character=是故事里的角色 | rich=家里特别有钱 | fly=能在天上飞 | hightech=浑身都是高科技 | signature=那身装备很好认 | hero=是好人这边的 | foreign=是外国来的 | fighter=打架特别厉害 | male=这位是男的 | famous=没人不知道
  own: 胸口有个发光的圈 | 爱你三千遍 | 最后打了个响指 | 管家叫贾维斯
蝙蝠侠:
  is: character rich black night signature hero foreign fighter male famous
  brings: 哥谭, 小丑, 披风, 韦恩, dc, 战车, 管家, 面具, 探照灯, 黑暗骑士, 超级英雄, 电影, 拯救
  says: character=是故事里的角色 | rich=家里特别有钱 | black=总是一身黑 | night=爱在晚上出来 | signature=那身装备很好认 | hero=是好人这边的 | foreign=是外国来的 | fighter=打架特别厉害 | male=这位是男的 | famous=没人不知道
  own: 超能力是有钱 | 死对头总在笑 | 往天上打灯就能叫他 | 面具只露个下巴
超人:
  is: character fly strong magic blue hero foreign fighter male famous
  brings: 内裤外穿, 披风, 氪星, 记者, 眼镜, dc, 电话亭, 克拉克, 激光眼, s, 超级英雄, 电影, 拯救
  says: character=是故事里的角色 | fly=能在天上飞 | strong=力气特别大 | magic=有特别的本事 | blue=身上主要是蓝色 | hero=是正义这边的 | foreign=是外国来的 | fighter=打架特别厉害 | male=这位是男的 | famous=谁都知道他
  own: 内裤穿在外面 | 戴上眼镜就是记者 | 在电话亭里换衣服 | 就怕一种绿石头
绿巨人:
  is: character green strong big fierce hero foreign fighter male famous
  brings: 浩克, 生气, 变身, 裤子, 班纳, 漫威, 砸, 伽马, 肌肉, 复仇者, 超级英雄, 电影, 拯救
  says: character=是故事里的角色 | green=肤色跟青菜似的 | strong=力气特别大 | big=个头特别大 | fierce=特别不好惹 | hero=是正义这边的 | foreign=是外国来的 | fighter=打架特别厉害 | male=这位是男的 | famous=名气特别大
  own: 千万别惹他生气 | 裤子永远撑不破 | 平时是个斯文博士 | 把洛基抡着摔过
白雪公主:
  is: character female pretty royal cartoon fairytale foreign famous childhood
  brings: 七个小矮人, 毒苹果, 魔镜, 后妈, 王子, 吻, 皇后, 森林, 水晶棺, 猎人, 童话, 故事, 从前
  says: character=是故事里的角色 | female=这位是女的 | pretty=长得特别美 | royal=出身在王室 | cartoon=动画片里有她 | fairytale=童话里的人物 | foreign=是外国来的 | famous=没人不知道 | childhood=小时候就听过
  own: 乱吃陌生人给的水果 | 有七个室友 | 镜子一句实话害了她 | 躺过水晶棺材
灰姑娘:
  is: character female pretty couple cartoon fairytale foreign famous childhood
  brings: 水晶鞋, 南瓜车, 十二点, 舞会, 后妈, 王子, 仙女, 姐姐, 辛德瑞拉, 家务, 童话, 故事, 从前
  says: character=是故事里的角色 | female=这位是女的 | pretty=长得特别美 | couple=最后找到了真爱 | cartoon=动画片里有她 | fairytale=童话里的人物 | foreign=是外国来的 | famous=没人不知道 | childhood=小时候就听过
  own: 半夜前必须走 | 靠鞋码被找到 | 出门坐的是南瓜 | 总被两个姐姐使唤
睡美人:
  is: character female pretty royal sleep fairytale foreign famous childhood
  brings: 纺锤, 一百年, 吻醒, 诅咒, 王子, 城堡, 荆棘, 女巫, 沉睡, 爱洛, 童话, 故事, 从前
  says: character=是故事里的角色 | female=这位是女的 | pretty=长得特别漂亮 | royal=出身在王室 | sleep=好久都没醒过来 | fairytale=是童话里的 | foreign=是外国来的 | famous=谁都听说过 | childhood=小时候就听过
  own: 一躺就是一百年 | 被纺锤扎了手 | 起因是少请了一位客 | 城堡外面长满荆棘
小红帽:
  is: character female young red fairytale foreign famous childhood
  brings: 大灰狼, 外婆, 猎人, 篮子, 蛋糕, 森林, 耳朵, 斗篷, 采花, 肚子, 童话, 故事, 从前
  says: character=是故事里的角色 | female=是个女孩子 | young=还是个孩子 | red=穿戴颜色很喜庆 | fairytale=童话里的人物 | foreign=是外国来的 | famous=没人不知道 | childhood=童年时就听过
  own: 没认出外婆是假的 | 提着篮子去探病 | 问你耳朵怎么这么大 | 最后被猎人救出来
匹诺曹:
  is: character male young wood cartoon fairytale foreign famous childhood
  brings: 鼻子, 说谎, 木偶, 变长, 鲸鱼, 蓝仙女, 老木匠, 驴, 蟋蟀, 真男孩, 童话, 故事, 从前
  says: character=是故事里的角色 | male=是个男孩子 | young=还是个孩子 | wood=身子是木头的 | cartoon=动画片里有他 | fairytale=童话里的人物 | foreign=是外国来的 | famous=名气特别大 | childhood=小时候就听过
  own: 撒谎一眼就被看穿 | 想变成真的男孩 | 贪玩变成过驴 | 在大鱼肚里找到爸爸
阿拉丁:
  is: character male magic cartoon signature fairytale foreign famous childhood
  brings: 神灯, 三个愿望, 飞毯, 精灵, 茉莉, 擦, 一千零一夜, 猴子, 山洞, 阿拉伯, 童话, 故事, 从前
  says: character=是故事里的角色 | male=这位是男的 | magic=有神奇的宝贝 | cartoon=动画片里有他 | signature=随身的东西很好认 | fairytale=童话里的人物 | foreign=是外国来的 | famous=名气特别大 | childhood=小时候就听过
  own: 擦一擦就有人出来 | 坐着毯子飞 | 能许三个愿望 | 娶了茉莉公主
丑小鸭:
  is: character bird textbook fairytale foreign famous childhood
  brings: 天鹅, 安徒生, 嘲笑, 逆袭, 灰, 长大, 蛋, 自卑, 蜕变, 排挤, 童话, 故事, 从前
  says: character=是故事里的角色 | bird=身上长着羽毛 | textbook=课本里学过 | fairytale=是童话里的 | foreign=是外国来的 | famous=没人不知道 | childhood=童年时就听过
  own: 其实是抱错了 | 长大后惊艳所有人 | 因为长相到处被欺负 | 看见倒影才认出自己
美人鱼:
  is: unreal sea tail pretty swim fairytale female supernatural
  brings: 泡沫, 王子, 歌声, 安徒生, 爱丽儿, 双腿, 周星驰, 珍珠, 丹麦, 海的女儿, 传说, 故事, 电影
  says: unreal=现实里没有 | sea=家在大海里 | tail=长着一条尾巴 | pretty=长得特别漂亮 | swim=特别会游泳 | fairytale=是童话里的 | female=一般是女的 | supernatural=跟咱们不是一类
  own: 用嗓音换了双腿 | 最后变成泡沫 | 周星驰拍过一部 | 丹麦有她的铜像
龙:
  is: unreal chinese myth fly zodiac lucky long royal
  brings: 传人, 鳞, 腾云, 图腾, 点睛, 叶公, 舞, 爪, 珠, 望子成, 传说, 故事, 电影
  says: unreal=现实里没有 | chinese=很有中国味 | myth=神话里常出现 | fly=能在天上飞 | zodiac=有人属这个 | lucky=寓意特别好 | long=身子长长的 | royal=皇家特别爱用
  own: 生肖里唯一没人见过的 | 叶公说喜欢它 | 画上眼睛就飞走了 | 咱们都是它的传人
凤凰:
  is: unreal chinese myth fly lucky wings pretty
  brings: 涅槃, 百鸟, 梧桐, 重生, 皇后, 古城, 自行车, 羽毛, 呈祥, 传说, 故事, 电影, 传奇
  says: unreal=现实里没有 | chinese=很有中国味 | myth=神话里常出现 | fly=能在天上飞 | lucky=寓意特别好 | wings=长着一对翅膀 | pretty=样子特别美
  own: 能浴火重生 | 有个组合叫它的传奇 | 麻雀做梦都想变成它 | 湘西有座古城同名
麒麟:
  is: unreal chinese myth lucky legs4 horns magic ancient
  brings: 瑞兽, 送子, 臂, 鳞, 郭, 火, 石像, 四不像, 祥瑞, 传说, 故事, 电影, 芯片
  says: unreal=现实里没有 | chinese=很有中国味 | myth=神话里常出现 | lucky=寓意特别好 | legs4=长着四条腿 | horns=头上长着角 | magic=据说很有灵性 | ancient=古书里就有
  own: 传说会送子 | 华为拿它当名字 | 明朝人把长颈鹿当成它 | 郭德纲儿子叫这名
独角兽:
  is: unreal foreign horns white fairytale magic legs4 pretty
  brings: 彩虹, 马, 角, 公司, 梦幻, 纯洁, 小马宝莉, 估值, 少女, 翅膀, 传说, 故事, 电影
  says: unreal=现实里没有 | foreign=是外国传来的 | horns=脑袋上有个尖 | white=一般是白色的 | fairytale=童话里常出现 | magic=据说有魔力 | legs4=长着四条腿 | pretty=样子特别美
  own: 值钱的创业公司也叫它 | 像马但头上多了点东西 | 总跟彩虹画在一起 | 泳池充气玩具常是它
年兽:
  is: unreal chinese myth newyear scary fierce villain
  brings: 鞭炮, 怕红, 除夕, 怪物, 春联, 吓跑, 下山, 火光, 守岁, 夕, 传说, 故事, 电影
  says: unreal=现实里没有 | chinese=很有中国味 | myth=是传说里的 | newyear=春节会提到 | scary=听着挺吓人 | fierce=据说特别凶 | villain=是出来害人的
  own: 怕红色也怕响 | 鞭炮就是为它放的 | 专挑除夕夜进村 | 十二个月才出门一回
吸血鬼:
  is: unreal night scary foreign bites supernatural tv villain
  brings: 獠牙, 大蒜, 十字架, 阳光, 棺材, 蝙蝠, 德古拉, 暮光, 脖子, 永生, 传说, 故事, 电影
  says: unreal=现实里没有 | night=晚上才出来 | scary=听着挺吓人 | foreign=是外国传来的 | bites=小心被它咬 | supernatural=不是普通人 | tv=电视里常演 | villain=多半是反派
  own: 怕大蒜和太阳 | 专挑脖子下口 | 白天睡在棺材里 | 也用来骂黑心老板
僵尸:
  is: unreal scary night bites supernatural tv villain jump
  brings: 林正英, 符, 清朝, 糯米, 蹦, 植物, 憋气, 道士, 棺材, 伸手, 传说, 故事, 电影
  says: unreal=现实里没有 | scary=看着挺吓人 | night=晚上才出来 | bites=小心被它咬 | supernatural=不是普通人 | tv=电视里常演 | villain=多半是反派 | jump=走路靠蹦的
  own: 脑门贴张纸就老实 | 伸直胳膊往前蹦 | 憋住气它就找不到你 | 总穿着清朝官服
狼人:
  is: unreal night scary foreign bites supernatural fierce furry
  brings: 月圆, 变身, 嚎, 银弹, 杀, 刀人, 悍跳, 爪, 吸血鬼, 自爆, 传说, 故事, 电影
  says: unreal=现实里没有 | night=晚上才出来 | scary=想想就害怕 | foreign=是外国传来的 | bites=小心被它咬 | supernatural=跟咱们不是一类 | fierce=发起狂特别凶 | furry=浑身都是毛
  own: 月圆之夜会变 | 桌游里夜里睁眼 | 据说怕银子弹 | 最怕被预言家查
鬼:
  is: unreal scary night supernatural unseen myth tv
  brings: 飘, 阿飘, 贞子, 半夜, 敲门, 幽灵, 胆小, 聊斋, 附身, 没影子, 传说, 故事, 电影
  says: unreal=现实里没有 | scary=听着挺吓人 | night=晚上才出来 | supernatural=不是普通人 | unseen=摸是摸不着的 | myth=传说里常有 | tv=电视里常演
  own: 不做亏心事就不怕 | 有钱能让它推磨 | 据说走路没影子 | 聊斋里特别多
木乃伊:
  is: scary ancient foreign dry tv white rare
  brings: 埃及, 绷带, 法老, 金字塔, 棺, 防腐, 诅咒, 复活, 干尸, 博物馆, 传说, 故事, 电影
  says: scary=看着挺吓人 | ancient=有些年头了 | foreign=是外国那边的 | dry=浑身没一点水分 | tv=电视里见过 | white=印象里一身白 | rare=平时很难见到
  own: 全身缠满布条 | 在埃及躺了几千年 | 内脏另外装在罐里 | 伤员包多了就像它
女巫:
  is: unreal female magic foreign fairytale fly signature supernatural
  brings: 扫帚, 尖帽, 毒药, 解药, 黑猫, 坩埚, 咒语, 水晶球, 狼人杀, 魔法, 传说, 故事, 电影
  says: unreal=现实里没有 | female=是位大姐或婆婆 | magic=会不少法术 | foreign=是外国传来的 | fairytale=童话里常出现 | fly=能在天上飞 | signature=那身打扮很好认 | supernatural=不是普通人
  own: 手里有两瓶药 | 骑着扫把出门 | 总在搅一口大锅 | 戴尖帽子养黑猫
天使:
  is: unreal wings fly white faith foreign supernatural hero
  brings: 光环, 翅膀, 白衣, 天堂, 上帝, 守护, 恶魔, 折翼, 投资, 善良, 传说, 故事, 电影
  says: unreal=现实里没有 | wings=长着一对翅膀 | fly=能飞来飞去 | white=印象里一身白 | faith=有人真的信 | foreign=是外国传来的 | supernatural=不是普通人 | hero=是好人这边的
  own: 头顶有个圈 | 护士也被这么叫 | 娃睡着了就像它 | 最早那轮投资叫这名
恶魔:
  is: unreal villain scary horns supernatural magic
  brings: 撒旦, 地狱, 契约, 灵魂, 天使, 叉子, 果实, 诱惑, 低语, 尾巴, 传说, 故事, 电影
  says: unreal=现实里没有 | villain=不是什么好东西 | scary=听着挺吓人 | horns=头上长着角 | supernatural=不是普通人 | magic=会不少法术
  own: 爱跟人做灵魂交易 | 住在地狱 | 常画成拿把小叉子 | 路飞吃了它的果实
外星人:
  is: unreal space tv hightech supernatural famous
  brings: ufo, 飞碟, et, 三体, 51区, 大眼, 绑架, 入侵, 电脑, 火星, 传说, 故事, 电影
  says: unreal=谁也没真见过 | space=是从宇宙来的 | tv=电视里常演 | hightech=科技特别发达 | supernatural=跟咱们不是一类 | famous=大家都听说过
  own: 据说坐着碟子来 | 也是个电脑牌子 | 总被画成大头大眼 | 麦田怪圈都赖它
圣诞老人:
  is: unreal festive red winter foreign kids male
  brings: 礼物, 烟囱, 驯鹿, 白胡子, 袜子, 雪橇, 平安夜, 麻袋, 芬兰, 爸妈, 传说, 故事, 电影
  says: unreal=现实里没有 | festive=过节才出来 | red=总是一身红 | winter=冬天才露面 | foreign=是外国传来的 | kids=小朋友都盼着他 | male=这位是男的
  own: 有门不走爬烟囱 | 一年只上一天班 | 其实都是爸妈扮的 | 出门靠驯鹿拉
丘比特:
  is: unreal couple wings foreign myth young signature fly
  brings: 箭, 爱神, 射中, 心, 弓, 罗马, 一见钟情, 小孩, 维纳斯, 传说, 故事, 电影, 光屁股
  says: unreal=现实里没有 | couple=爱操心感情的事 | wings=长着一对翅膀 | foreign=是外国传来的 | myth=神话里的人物 | young=看着年纪很小 | signature=手里的家伙很好认 | fly=能在天上飞
  own: 拿着小弓到处射箭 | 被他射中就心动 | 总光着屁股上班 | 是月老的同行
春节:
  is: festival lunar dayoff family winter chinese traditional lucky
  brings: 过年, 红包, 鞭炮, 拜年, 春联, 饺子, 回家, 初一, 亲戚, 新衣, 过节, 那天, 节
  says: festival=每年都要过 | lunar=是按农历算的 | dayoff=这时候会放假 | family=得跟家里人过 | winter=那会儿天还冷 | chinese=中国人都过 | traditional=老一辈传下来的 | lucky=处处图个吉利
  own: 再远也要赶回家 | 最怕亲戚盘问 | 车票特别难抢 | 商场全在放刘德华
除夕:
  is: festival lunar family winter chinese traditional
  brings: 年夜饭, 守岁, 春晚, 三十, 零点, 饺子, 团圆, 压岁钱, 鞭炮, 最后一天, 过节, 那天, 节
  says: festival=每年都要过 | lunar=是按农历算的 | family=得跟家里人过 | winter=那会儿天还冷 | chinese=中国人都过 | traditional=老一辈传下来的
  own: 这晚要熬到零点 | 有一年最丰盛的一顿 | 电视台都播同一台晚会 | 群发祝福响个不停
元宵节:
  is: festival lunar chinese traditional family lucky newyear
  brings: 汤圆, 花灯, 灯谜, 正月十五, 上元, 赏灯, 闹, 团圆, 舞龙, 开学, 过节, 那天, 节
  says: festival=每年都要过 | lunar=是按农历算的 | chinese=中国人都过 | traditional=老一辈传下来的 | family=得跟家里人过 | lucky=图个团圆吉利 | newyear=还带着年味
  own: 过完它年就结束了 | 要猜谜看灯 | 得吃一碗圆滚滚的 | 一年头一回月圆
清明节:
  is: festival dayoff chinese traditional sad rain family
  brings: 扫墓, 祭祖, 青团, 烧纸, 雨纷纷, 踏青, 菊花, 四月, 上坟, 断魂, 过节, 那天, 节
  says: festival=每年都要过 | dayoff=这时候会放假 | chinese=中国人都过 | traditional=老一辈传下来的 | sad=心里有点难受 | rain=常赶上下雨 | family=会想起家里人
  own: 不能祝人快乐 | 这天总下雨 | 要回老家扫墓 | 江南人这时吃青团
端午节:
  is: festival lunar dayoff chinese traditional ancient
  brings: 粽子, 龙舟, 屈原, 艾草, 五月初五, 安康, 雄黄, 香囊, 五彩绳, 咸鸭蛋, 过节, 那天, 节
  says: festival=每年都要过 | lunar=是按农历算的 | dayoff=这时候会放假 | chinese=中国人都过 | traditional=老一辈传下来的 | ancient=古人就在过
  own: 要说安康 | 和一位投江的诗人有关 | 门口要挂艾草 | 小孩手上系五彩绳
中秋节:
  is: festival lunar dayoff chinese traditional autumn family
  brings: 月饼, 赏月, 团圆, 嫦娥, 八月十五, 玉兔, 桂花, 螃蟹, 思乡, 婵娟, 过节, 那天, 节
  says: festival=每年都要过 | lunar=是按农历算的 | dayoff=这时候会放假 | chinese=咱们国人都过 | traditional=老一辈传下来的 | autumn=那会儿天刚转凉 | family=得跟家里人过
  own: 晚上都抬头看 | 千里共婵娟 | 常跟国庆连着放 | 礼盒被转送好几手
七夕:
  is: festival lunar couple chinese traditional myth
  brings: 牛郎织女, 鹊桥, 乞巧, 玫瑰, 单身, 银河, 约会, 七月, 孤寡, 过节, 那天, 节, 情人
  says: festival=每年都有一回 | lunar=是按农历算的 | couple=情侣们很看重 | chinese=是咱们中国的 | traditional=老一辈传下来的 | myth=背后有个传说
  own: 喜鹊最忙的一天 | 本来是乞巧的 | 葡萄架下能听悄悄话 | 银河两边那对要见面
重阳节:
  is: festival lunar autumn elders chinese traditional poetry mountain
  brings: 登高, 九月九, 茱萸, 敬老, 菊花, 糕, 王维, 老人, 少一人, 思亲, 过节, 那天, 节
  says: festival=每年都有一回 | lunar=是按农历算的 | autumn=是在秋天过的 | elders=长辈比较在意 | chinese=是咱们中国的 | traditional=老一辈传下来的 | poetry=古诗里写过 | mountain=这天有人去爬山
  own: 遍插茱萸少一人 | 讲究登高 | 月和日都是九 | 要赏菊花喝菊花酒
冬至:
  is: festival winter solar chinese traditional ancient dine
  brings: 饺子, 汤圆, 最短, 数九, 节气, 冻耳朵, 羊肉汤, 大如年, 十二月, 夜长, 过节, 那天, 节
  says: festival=每年都要过 | winter=那会儿天很冷 | solar=阳历日子差不多固定 | chinese=中国人都过 | traditional=老一辈传下来的 | ancient=古人就在过 | dine=重点就是吃
  own: 这天夜最长 | 不吃饺子冻耳朵 | 从这天开始数九 | 广东人说它大过年
元旦:
  is: festival solar dayoff winter happy allages
  brings: 跨年, 一月一日, 新年, 倒计时, 晚会, flag, 日历, 第一天, 烟花, 联欢, 过节, 那天, 节
  says: festival=每年都要过 | solar=看阳历就行 | dayoff=这时候会放假 | winter=那会儿天很冷 | happy=大家都挺开心 | allages=老老少少都过
  own: 前一晚都在倒数 | 又该立新目标了 | 之后几天总写错年份 | 该换本新日历了
国庆节:
  is: festival solar dayoff autumn trip crowd
  brings: 十一, 七天, 黄金周, 阅兵, 国旗, 堵车, 祖国, 生日, 调休, 人山人海, 过节, 那天, 节
  says: festival=每年都要过 | solar=看阳历就行 | dayoff=这时候会放假 | autumn=是在秋天过的 | trip=好多人出去玩 | crowd=到哪都是人
  own: 一口气歇七天 | 景区只能看人头 | 满街都挂着红旗 | 逢十常有大阅兵
劳动节:
  is: festival solar dayoff trip crowd happy
  brings: 五一, 调休, 五天, 光荣, 工人, 旅游, 小长假, 劳模, 补班, 堵, 过节, 那天, 节
  says: festival=每年都要过 | solar=看阳历就行 | dayoff=这时候会放假 | trip=好多人出去玩 | crowd=到哪都是人 | happy=大家都挺开心
  own: 名字叫干活其实在休息 | 假是东拼西凑的 | 这时候要表彰模范 | 过完差不多就入夏
儿童节:
  is: festival solar kids happy childhood school
  brings: 六一, 表演, 糖果, 游乐园, 红脸蛋, 礼物, 宝宝, 半天, 装嫩, 汇演, 过节, 那天, 节
  says: festival=每年都有一回 | solar=看阳历就行 | kids=小朋友都盼着 | happy=过得特别开心 | childhood=小时候年年过 | school=学校会搞活动
  own: 大人也想蹭着过 | 要涂红脸蛋上台 | 满十四岁就没份了 | 六月的头一件事
情人节:
  is: festival solar couple foreign youth happy
  brings: 玫瑰, 巧克力, 约会, 单身狗, 表白, 狗粮, 转账, 烛光, 礼物, 过节, 那天, 节, 214
  says: festival=每年都有一回 | solar=看阳历就行 | couple=有对象的很看重 | foreign=是外国传来的 | youth=小年轻爱过 | happy=过得挺甜蜜
  own: 花价翻好几倍 | 单身的别出门 | 巧克力卖得最好 | 常跟过年撞在一起
圣诞节:
  is: festival solar foreign winter faith festive
  brings: 树, 老人, 平安夜, 袜子, 苹果, 铃儿响叮当, 驯鹿, 12月, 耶稣, 雪花, 过节, 那天, 节
  says: festival=每年都有一回 | solar=看阳历就行 | foreign=是外国传来的 | winter=那会儿天很冷 | faith=本来是信教的过 | festive=街上气氛很浓
  own: 床头要挂袜子 | 商场里立起一棵树 | 到处都放铃儿响叮当 | 前一晚苹果涨价
万圣节:
  is: festival solar foreign scary night autumn youth
  brings: 南瓜灯, 不给糖就捣蛋, 扮鬼, cos, 糖果, 化妆, 骷髅, 十月, 变装, 女巫, 过节, 那天, 节
  says: festival=每年都有一回 | solar=看阳历就行 | foreign=是外国传来的 | scary=气氛有点吓人 | night=晚上才热闹 | autumn=是在秋天过的 | youth=年轻人爱过
  own: 不给糖就捣蛋 | 满街妖魔鬼怪 | 南瓜这天最遭罪 | 妆化得越惨越好
愚人节:
  is: festival solar foreign funny youth social
  brings: 四月一日, 骗, 整蛊, 玩笑, 表白, 恶作剧, 牙膏, 鞋带, 上当, 张国荣, 过节, 那天, 节
  says: festival=每年都有一回 | solar=看阳历就行 | foreign=是外国传来的 | funny=会闹不少笑话 | youth=小年轻爱过 | social=朋友间互动特别多
  own: 这天的话别当真 | 整蛊不用道歉 | 有的趁这天真表白 | 大家会怀念张国荣
母亲节:
  is: festival family foreign happy social spring
  brings: 妈妈, 康乃馨, 五月, 感恩, 朋友圈, 洗脚, 周日, 电话, 贺卡, 孝顺, 过节, 那天, 节
  says: festival=每年都有一回 | family=会想起家里人 | foreign=是外国传来的 | happy=过得挺温馨 | social=得表示一下心意 | spring=那会儿天正暖和
  own: 朋友圈里全是孝子 | 康乃馨卖得最好 | 总在五月的星期天 | 收礼的嘴上嫌乱花钱
教师节:
  is: festival solar school schooldays social autumn
  brings: 老师, 九月十日, 贺卡, 鲜花, 园丁, 感恩, 桃李, 辛苦了, 蜡烛, 母校, 过节, 那天, 节
  says: festival=每年都有一回 | solar=看阳历就行 | school=学校会搞活动 | schooldays=上学时年年过 | social=得表示一下心意 | autumn=是在秋天过的
  own: 刚开学就到了 | 讲台上堆满花 | 家长纠结送不送礼 | 主角这天照样得上课
双十一:
  is: festival solar shopping online recent money youth
  brings: 剁手, 预售, 尾款, 满减, 淘宝, 零点, 快递, 凑单, 购物车, 过节, 那天, 节, 光棍
  says: festival=每年都要过 | solar=看阳历就行 | shopping=总得买点东西 | online=主要在网上热闹 | recent=是这些年才有的 | money=钱包要遭殃 | youth=年轻人最起劲
  own: 本来是给单身过的 | 规则比奥数还难 | 半夜守着付尾款 | 过后快递堆成山
红包:
  is: festive money red lucky newyear wedding gift happy
  brings: 压岁钱, 抢, 微信, 手气最佳, 拜年, 份子, 妈妈保管, 恭喜发财, 封, 推辞, 过年, 节, 喜庆
  says: festive=过节少不了 | money=一提就想到钱 | red=颜色特别喜庆 | lucky=图的是个吉利 | newyear=过年少不了 | wedding=结婚也用得上 | gift=是拿来送人的 | happy=见了它就开心
  own: 妈妈说替你存着 | 嘴上不要口袋张开 | 群里一出现全冒泡 | 手气最佳的接着发
春联:
  is: festive red paper newyear lucky pair write traditional
  brings: 贴, 门, 上联, 横批, 毛笔, 对仗, 福, 浆糊, 左右, 胶带, 过年, 节, 喜庆
  says: festive=过节才用得上 | red=一般是红色的 | paper=多半是纸的 | newyear=过年少不了 | lucky=图的是个吉利 | pair=都是成对的 | write=上面写着字 | traditional=老一辈传下来的
  own: 总分不清哪张在左 | 头顶还有四个字 | 一贴就是一整年 | 常跟倒着的福搭伙
灯笼:
  is: festive red light lucky decor traditional night chinese
  brings: 挂, 元宵, 提, 蜡烛, 纸, 大红, 外甥, 穗, 灯谜, 难找, 过年, 节, 喜庆
  says: festive=过节常见到 | red=一般是红色的 | light=里面会发亮 | lucky=图的是个吉利 | decor=拿来装点气氛 | traditional=老一辈传下来的 | night=晚上才好看 | chinese=很有中国味
  own: 打着它也难找 | 高高挂在门口 | 外甥打它是照旧 | 底下垂着黄穗子
鞭炮:
  is: festive loud fire red newyear danger traditional lucky
  brings: 噼里啪啦, 放, 捂耳朵, 引线, 禁, 爆竹, 一挂, 开业, 火药, 纸屑, 过年, 节, 喜庆
  says: festive=过节才用得上 | loud=声音特别大 | fire=得用火点着 | red=一般是红色的 | newyear=过年少不了 | danger=弄不好会伤人 | traditional=老一辈传下来的 | lucky=图的是个吉利
  own: 点着了赶紧跑 | 完了一地红纸 | 是论多少响卖的 | 一放汽车全跟着叫
烟花:
  is: festive night sky colourful fire brief pretty loud
  brings: 放, 绽放, 跨年, 仙女棒, 易冷, 浏阳, 加特林, 夜空, 禁, 秀, 过年, 节, 喜庆
  says: festive=过节常见到 | night=晚上才好看 | sky=得抬头去看 | colourful=五颜六色的 | fire=得用火点着 | brief=一会儿就没了 | pretty=看着特别美 | loud=声音特别大
  own: 美不过几秒 | 周杰伦说它易冷 | 浏阳产的最有名 | 有一种叫加特林
年夜饭:
  is: festive newyear family dine night traditional chinese
  brings: 除夕, 团圆, 鱼, 饺子, 一桌, 剩菜, 春晚, 预订, 举杯, 丰盛, 过年, 节, 喜庆
  says: festive=过节才会有 | newyear=春节少不了 | family=得跟家里人一起 | dine=想想就饿了 | night=一般在晚上 | traditional=老一辈传下来的 | chinese=中国人都看重
  own: 剩菜能吃到初五 | 鱼不能吃完 | 爸妈从早就开始忙 | 边吃边等晚会开场
龙舟:
  is: festive float water team long traditional compete chinese
  brings: 端午, 划, 鼓, 桨, 屈原, 广东, 房东, 漂移, 赛, 号子, 过年, 节, 喜庆
  says: festive=过节才见得到 | float=是漂在水上的 | water=少了水可不行 | team=特别讲究配合 | long=样子长长的 | traditional=老一辈传下来的 | compete=能拿来比赛 | chinese=很有中国味
  own: 船头有人打鼓 | 广东房东最拼 | 佛山的还会漂移 | 几十把桨一起下
圣诞树:
  is: festive green foreign winter decor pretty
  brings: 星星, 彩灯, 礼物, 松, 挂, 铃铛, 商场, 彩球, 塑料, 装饰, 过年, 节, 喜庆
  says: festive=过节才用得上 | green=主要是绿色 | foreign=是外国传来的 | winter=冬天才见得到 | decor=拿来装点气氛 | pretty=看着挺漂亮
  own: 顶上有颗星 | 脚下堆着礼物 | 浑身缠满小彩灯 | 首饰戴多了就像它
孔明灯:
  is: festive fire sky night light traditional chinese
  brings: 许愿, 放飞, 写字, 升空, 诸葛亮, 火灾, 祈福, 蜡, 飘, 天灯, 过年, 节, 喜庆
  says: festive=过节才见得到 | fire=得用火点着 | sky=得抬头去看 | night=晚上才好看 | light=里面会发亮 | traditional=老一辈传下来的 | chinese=很有中国味
  own: 写上愿望放走 | 以一位军师命名 | 原理跟热气球一样 | 落哪儿不知道所以被禁
金箍棒:
  is: myth xiyou weapon long heavy magic unreal metal
  brings: 孙悟空, 定海神针, 如意, 耳朵, 一万三千五百斤, 变大, 龙宫, 棍, 东海, 打妖怪, 宝贝, 法宝, 故事
  says: myth=是神话里的 | xiyou=西游记里有它 | weapon=是一件兵器 | long=长长的一根 | heavy=一般人拿不动 | magic=特别有灵性 | unreal=现实里没有 | metal=是铁打的家伙
  own: 平时藏在耳朵里 | 说大就大说小就小 | 本来是龙宫的东西 | 小时候拿晾衣杆冒充
魔杖:
  is: magic long held unreal foreign signature
  brings: 哈利波特, 咒语, 挥, 巫师, 奥利凡德, 羽毛, 阿瓦达, 接骨木, 施法, 棍, 宝贝, 法宝, 故事
  says: magic=能使出法术 | long=长得细细长长 | held=拿在手里用 | unreal=现实里没有真的 | foreign=是外国传来的 | signature=是某类人的标配
  own: 是它挑主人 | 挥的时候要念词 | 芯里可能是凤凰羽毛 | 环球影城卖好几百
宝剑:
  is: metal ancient long cut
  brings: 侠客, 出鞘, 锋利, 双刃
  says: metal=是金属做的 | ancient=古人常带着 | long=是长条形的 | cut=刃口很锋利
  own: 有一把叫尚方 | 它的锋从磨砺出
弓箭:
  is: ancient danger
  brings: 拉弦, 射, 靶, 后羿
  says: ancient=古人就在用 | danger=弄不好会伤人
  own: 高手能百步穿杨 | 一松手就没法回头
