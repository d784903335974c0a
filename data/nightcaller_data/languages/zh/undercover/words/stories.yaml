孙悟空:
  is: character fighter magic hero signature male xiyou famous myth homegrown tv
  brings: 金箍棒, 猴, 七十二变, 筋斗云, 大闹天宫, 紧箍咒, 花果山, 齐天大圣, 火眼金睛, 五指山, 西游记, 取经, 妖怪
  own: 从石头里蹦出来 | 被压了五百年

猪八戒:
  is: character funny magic signature male xiyou famous myth homegrown tv
  brings: 钉耙, 高老庄, 背媳妇, 天蓬元帅, 贪吃, 懒, 二师兄, 嫦娥, 散伙, 大耳朵, 西游记, 取经, 妖怪
  own: 动不动就要分行李 | 背过媳妇

唐僧:
  is: character faith male gentle catchphrase xiyou famous myth homegrown tv
  brings: 师父, 紧箍咒, 肉, 长生不老, 东土大唐, 袈裟, 女儿国, 啰嗦, 御弟, 白马, 西游记, 取经, 妖怪
  own: 谁都想吃他一口 | 总是被抓走

沙僧:
  is: character male signature catchphrase xiyou famous myth homegrown tv
  brings: 挑担, 流沙河, 大师兄, 老实, 卷帘大将, 三师弟, 胡子, 行李, 佛珠, 被抓走了, 西游记, 取经, 妖怪
  own: 台词就那么几句 | 行李总归他

白骨精:
  is: character villain female magic supernatural xiyou famous myth homegrown tv
  brings: 变, 村姑, 老太太, 骷髅, 唐僧肉, 白领, 夫人, 洞, 挑拨, 西游记, 取经, 妖怪, 三打
  own: 变了三回挨了三棒 | 也指职场女强人

牛魔王:
  is: character villain male fighter supernatural xiyou famous myth homegrown tv strong
  brings: 铁扇公主, 红孩儿, 火焰山, 结拜, 芭蕉扇, 大哥, 玉面狐狸, 鼻环, 平天大圣, 角, 西游记, 取经, 妖怪
  own: 老婆有把大扇子 | 和主角拜过把子

红孩儿:
  is: character young fire magic supernatural xiyou famous myth homegrown tv
  brings: 三昧真火, 牛魔王, 圣婴大王, 肚兜, 善财童子, 火云洞, 观音, 熊孩子, 火尖枪, 铁扇公主, 西游记, 取经, 妖怪
  own: 嘴里会喷火 | 最后被菩萨收了编

如来佛:
  is: character faith magic boss supernatural xiyou famous myth homegrown tv
  brings: 五指山, 手掌心, 西天, 卷发, 灵山, 雷音寺, 真经, 莲花座, 金身, 西游记, 取经, 妖怪, 神掌
  own: 谁也翻不出他手心 | 一头小卷

观音:
  is: character faith magic help supernatural signature xiyou famous myth homegrown tv
  brings: 菩萨, 玉净瓶, 柳枝, 南海, 送子, 千手, 莲花, 慈悲, 救苦, 铁, 西游记, 取经, 妖怪
  own: 手里托着小瓶 | 有种茶也叫这名

玉皇大帝:
  is: character boss male supernatural sky xiyou famous myth homegrown tv
  brings: 天庭, 王母, 凌霄殿, 天兵, 神仙, 众爱卿, 桌子底, 圣旨, 三界, 西游记, 取经, 妖怪, 快去请
  own: 急了就喊快去请人 | 神仙都归他管

哪吒:
  is: character young fighter magic signature cartoon xiyou famous myth homegrown tv
  brings: 风火轮, 混天绫, 乾坤圈, 闹海, 莲藕, 三头六臂, 李靖, 敖丙, 我命由我, 陈塘关, 西游记, 取经, 妖怪
  own: 在娘胎里待了三年 | 身体是藕做的

二郎神:
  is: character male fighter magic supernatural signature xiyou famous myth homegrown tv
  brings: 三只眼, 哮天犬, 杨戬, 天眼, 沉香, 三尖两刃, 舅舅, 灌江口, 宝莲灯, 劈山, 西游记, 取经, 妖怪
  own: 比别人多只眼 | 走到哪都带着狗

嫦娥:
  is: character female pretty supernatural xiyou famous myth homegrown tv sky
  brings: 月亮, 奔月, 玉兔, 后羿, 广寒宫, 仙丹, 中秋, 探测器, 仙子, 吴刚, 西游记, 取经, 妖怪
  own: 吃了药就飞走了 | 只有兔子陪她

龙王:
  is: character male water magic supernatural boss xiyou famous myth homegrown tv
  brings: 东海, 下雨, 龙宫, 虾兵蟹将, 定海神针, 敖广, 庙, 求雨, 三太子, 歪嘴, 西游记, 取经, 妖怪
  own: 下雨归他管 | 镇宅之宝被猴借走了

阎王:
  is: character boss scary male supernatural underground xiyou famous myth homegrown tv
  brings: 地府, 生死簿, 小鬼, 三更, 判官, 地狱, 黑白无常, 见, 殿, 索命, 西游记, 取经, 妖怪
  own: 没人想去见他 | 手里有本名册

织女:
  is: character female couple supernatural sad sky myth homegrown famous
  brings: 牛郎, 七夕, 鹊桥, 银河, 织布, 王母, 星, 仙女, 一年一次, 异地恋, 神话, 传说, 故事
  own: 最有名的异地恋 | 一年只见一面

白娘子:
  is: character female couple magic supernatural tv myth homegrown famous
  brings: 许仙, 蛇, 雷峰塔, 法海, 小青, 断桥, 水漫金山, 雄黄酒, 千年, 赵雅芝, 神话, 传说, 故事
  own: 被压在塔下 | 喝了雄黄酒现原形

女娲:
  is: character female magic supernatural textbook hero myth homegrown famous
  brings: 补天, 造人, 泥, 五彩石, 蛇身, 伏羲, 始祖, 甩, 娘娘, 捏, 神话, 传说, 故事
  own: 最早玩泥巴的 | 天漏了是她修的

盘古:
  is: character male strong supernatural textbook signature myth homegrown famous
  brings: 开天辟地, 斧头, 混沌, 巨人, 身体, 山川, 创世, 蛋, 一万八千年, 顶天, 神话, 传说, 故事
  own: 一斧子分出上下 | 身体化成了山河

后羿:
  is: character male hero signature textbook fighter myth homegrown famous
  brings: 射日, 弓箭, 太阳, 嫦娥, 射手, 仙药, 王者, 神箭, 金乌, 神话, 传说, 故事, 九个
  own: 十个被他干掉九个 | 老婆飞走了

愚公:
  is: character male hardwork textbook mountain idiom myth homegrown famous
  brings: 移山, 子子孙孙, 智叟, 太行, 王屋, 挖, 坚持, 九十, 搬家, 感动, 神话, 传说, 故事
  own: 嫌门口的东西挡路 | 子子孙孙无穷尽

财神:
  is: character money lucky newyear supernatural faith myth homegrown famous
  brings: 元宝, 初五, 发财, 迎, 赵公明, 拜, 恭喜, 红袍, 画像, 到, 神话, 传说, 故事
  own: 年轻人最诚心拜的 | 初五抢着接他

月老:
  is: character couple supernatural male magic signature myth homegrown famous
  brings: 红线, 姻缘, 牵, 媒人, 脱单, 庙, 白胡子, 拜, 钢筋, 配对, 神话, 传说, 故事
  own: 手里一把红线 | 单身的怪他不干活

孟婆:
  is: character female supernatural underground magic signature myth homegrown famous
  brings: 汤, 奈何桥, 忘记, 投胎, 前世, 黄泉, 忘川, 一碗, 轮回, 掺水, 神话, 传说, 故事
  own: 喝她一碗就全忘了 | 在桥头摆摊

花木兰:
  is: character female hero fighter textbook tv homegrown famous
  brings: 替父从军, 女扮男装, 十二年, 迪士尼, 雌雄, 织布, 将军, 红妆, 买马, 神话, 传说, 故事, 唧唧
  own: 十二年没被战友看穿 | 替爹上了战场

诸葛亮:
  is: historic sanguo clever signature tv male famous homegrown textbook
  brings: 孔明, 羽扇, 草船借箭, 空城计, 三顾茅庐, 出师表, 卧龙, 军师, 丞相, 臭皮匠, 古代, 历史, 人物
  own: 被请了三次才出山 | 弹琴吓退过大军

曹操:
  is: historic sanguo clever boss tv male famous homegrown textbook
  brings: 孟德, 奸雄, 说到就到, 望梅止渴, 赤壁, 魏, 挟天子, 多疑, 短歌行, 华佗, 古代, 历史, 人物
  own: 一说他就到 | 宁可我负天下人

刘备:
  is: historic sanguo boss tv male famous homegrown textbook
  brings: 玄德, 皇叔, 桃园, 草鞋, 三顾茅庐, 哭, 蜀, 摔阿斗, 大耳, 仁义, 古代, 历史, 人物
  own: 卖草鞋起家 | 摔过自己的孩子

关羽:
  is: historic sanguo fighter signature hero male famous homegrown textbook
  brings: 云长, 红脸, 青龙偃月刀, 赤兔, 刮骨, 过五关, 义气, 长胡子, 二爷, 荆州, 古代, 历史, 人物
  own: 刮骨时还在下棋 | 别在他面前耍大刀

张飞:
  is: historic sanguo fighter signature male famous homegrown textbook fierce
  brings: 翼德, 黑脸, 丈八蛇矛, 长坂坡, 吼, 三弟, 俺也一样, 杀猪, 粗中有细, 喝酒, 古代, 历史, 人物
  own: 一嗓子吓退大军 | 俺也一样

秦始皇:
  is: historic royal boss tv male famous homegrown textbook
  brings: 嬴政, 统一, 六国, 长城, 兵马俑, 焚书坑儒, 长生, 度量衡, 打钱, 荆轲, 古代, 历史, 人物
  own: 一心想长生不老 | 骗子冒充他要打钱

武则天:
  is: historic royal boss female tv famous homegrown textbook
  brings: 女皇, 唐朝, 无字碑, 媚娘, 周, 李治, 狄仁杰, 才人, 洛阳, 唯一, 古代, 历史, 人物
  own: 留了块没字的碑 | 坐上龙椅的唯一女性

李白:
  is: historic catchphrase male famous homegrown textbook fans
  brings: 诗仙, 喝酒, 月亮, 静夜思, 唐朝, 将进酒, 汪伦, 青莲, 浪漫, 打野, 古代, 历史, 人物
  own: 喝得越多写得越好 | 汪伦送过他

杜甫:
  is: historic catchphrase male famous homegrown textbook
  brings: 诗圣, 很忙, 草堂, 茅屋, 忧国忧民, 唐朝, 春望, 涂鸦, 子美, 登高, 古代, 历史, 人物
  own: 在课本上很忙 | 屋顶被风刮跑过

苏轼:
  is: historic catchphrase male famous homegrown textbook
  brings: 东坡, 肉, 宋词, 明月几时有, 被贬, 荔枝, 吃货, 赤壁赋, 苏堤, 豪放, 古代, 历史, 人物
  own: 贬到哪吃到哪 | 有道肉以他命名

孔子:
  is: historic teach catchphrase clever male famous homegrown textbook
  brings: 论语, 儒家, 圣人, 曲阜, 三人行, 弟子, 曰, 周游列国, 仁, 学院, 古代, 历史, 人物
  own: 学生有三千 | 说的话都被记下来背

屈原:
  is: historic sad male famous homegrown textbook
  brings: 端午, 投江, 离骚, 粽子, 汨罗, 楚国, 龙舟, 求索, 爱国, 放假, 古代, 历史, 人物
  own: 端午就是纪念他 | 路漫漫其修远兮

包青天:
  is: historic tv clever hero male famous homegrown
  brings: 包拯, 月牙, 开封, 铡刀, 展昭, 铁面无私, 断案, 黑脸, 陈世美, 升堂, 古代, 历史, 人物
  own: 额头有个月牙 | 在开封断案

鲁迅:
  is: historic catchphrase write male famous homegrown textbook
  brings: 周树人, 闰土, 孔乙己, 阿q, 弃医从文, 早, 枣树, 呐喊, 没说过, 胡子, 古代, 历史, 人物
  own: 很多话他没说过 | 在桌上刻过一个字

牛顿:
  is: historic expert male famous textbook clever
  brings: 苹果, 万有引力, 三定律, 力, 棺材板, 微积分, 英国, 巨人, 卷发, 物理, 科学, 外国, 天才
  own: 被水果砸出了名 | 棺材板常压不住

爱因斯坦:
  is: historic male famous textbook clever catchphrase
  brings: 相对论, 吐舌头, 爆炸头, 物理, 质能, 小板凳, 大脑, 诺贝尔, 犹太, 光速, 科学, 外国, 天才
  own: 有张吐舌头的照片 | 头发总是炸着

爱迪生:
  is: historic catchphrase male famous textbook clever
  brings: 灯泡, 发明, 汗水, 灵感, 留声机, 孵蛋, 专利, 失败, 钨丝, 特斯拉, 科学, 外国, 天才
  own: 小时候孵过鸡蛋 | 说天才主要靠汗水

贝多芬:
  is: historic music male famous textbook clever
  brings: 命运, 耳聋, 交响曲, 钢琴, 欢乐颂, 月光, 致爱丽丝, 咽喉, 德国, 乐圣, 科学, 外国, 天才
  own: 听不见还在写曲子 | 要扼住命运的咽喉

林黛玉:
  is: character female sad pretty homegrown young novel famous tv
  brings: 红楼梦, 葬花, 哭, 妹妹, 贾宝玉, 体弱, 潇湘馆, 多愁善感, 怼, 倒拔垂杨柳, 小说, 书, 人物
  own: 给落花办过葬礼 | 眼泪是来还债的

贾宝玉:
  is: character male rich homegrown young signature novel famous tv
  brings: 红楼梦, 通灵, 林妹妹, 怡红院, 衔玉, 出家, 水做的, 宝钗, 公子, 摔玉, 小说, 书, 人物
  own: 出生时嘴里有东西 | 说女儿是水做的

武松:
  is: character male fighter hero homegrown strong novel famous tv fierce
  brings: 打虎, 景阳冈, 十八碗, 水浒, 大郎, 行者, 潘金莲, 二郎, 西门庆, 哨棒, 小说, 书, 人物
  own: 喝了十八碗还上山 | 哥哥是卖炊饼的

鲁智深:
  is: character male fighter hero homegrown strong novel famous tv faith
  brings: 倒拔垂杨柳, 花和尚, 镇关西, 水浒, 禅杖, 洒家, 三拳, 酒肉, 林冲, 五台山, 小说, 书, 人物
  own: 徒手拔过树 | 出了家照样吃肉

杨过:
  is: character male fighter couple homegrown signature novel famous tv
  brings: 小龙女, 神雕, 断臂, 姑姑, 十六年, 黯然销魂掌, 玄铁剑, 金庸, 古墓, 郭襄, 小说, 书, 人物
  own: 少了一条胳膊 | 等了姑姑十六年

小龙女:
  is: character female fighter couple homegrown pretty novel famous tv
  brings: 杨过, 古墓, 姑姑, 白衣, 绳子, 玉蜂, 绝情谷, 刘亦菲, 李若彤, 金庸, 小说, 书, 人物
  own: 睡在一根绳上 | 在古墓里长大

福尔摩斯:
  is: character male clever foreign signature novel famous tv
  brings: 侦探, 华生, 烟斗, 贝克街, 推理, 放大镜, 伦敦, 猎鹿帽, 夏洛克, 莫里亚蒂, 小说, 书, 人物
  own: 看一眼就知道你从哪来 | 住在贝克街

哈利波特:
  is: character male magic foreign signature young novel famous tv
  brings: 魔杖, 霍格沃茨, 伏地魔, 伤疤, 扫帚, 眼镜, 赫敏, 魁地奇, 猫头鹰, 格兰芬多, 小说, 书, 人物
  own: 额头有道闪电 | 上学要撞一堵墙

葫芦娃:
  is: character homegrown magic hero young fighter cartoon famous childhood
  brings: 爷爷, 七个, 蛇精, 藤, 喷火, 隐身, 千里眼, 穿山甲, 金刚, 兄弟, 动画, 小时候, 看
  own: 一个一个去救爷爷 | 一根藤上七个

黑猫警长:
  is: character homegrown hero uniform signature retro cartoon famous childhood
  brings: 一只耳, 摩托, 手枪, 白鸽, 请看下集, 螳螂, 森林, 铜铃, 破案, 五集, 动画, 小时候, 看
  own: 眼睛瞪得像铜铃 | 结尾用枪打出四个字

喜羊羊:
  is: character homegrown clever hero kids cartoon famous childhood
  brings: 灰太狼, 青青草原, 铃铛, 羊村, 懒, 美, 村长, 别看我, 跑得快, 主角, 动画, 小时候, 看
  own: 脖子上挂个铃铛 | 几千集都没被吃掉

灰太狼:
  is: character homegrown villain funny catchphrase male cartoon famous childhood
  brings: 抓羊, 平底锅, 我一定会回来的, 红太狼, 发明, 补丁帽, 好老公, 小灰灰, 城堡, 刀疤, 动画, 小时候, 看
  own: 总说一定会回来 | 常挨平底锅

光头强:
  is: character homegrown funny male signature kids cartoon famous childhood
  brings: 熊大, 熊二, 砍树, 电锯, 李老板, 伐木, 熊出没, 皮帽, 狗熊岭, 猎枪, 动画, 小时候, 看
  own: 砍棵树比登天难 | 总被李老板扣钱

哆啦A梦:
  is: character japan blue magic signature cute cartoon famous childhood
  brings: 口袋, 大雄, 铜锣烧, 任意门, 竹蜻蜓, 机器猫, 时光机, 老鼠, 蓝胖子, 圆手, 动画, 小时候, 看
  own: 猜拳只能出石头 | 肚子上什么都掏得出

蜡笔小新:
  is: character japan funny young male catchphrase cartoon famous childhood
  brings: 粗眉毛, 屁股, 动感超人, 美伢, 小白, 春日部, 青椒, 大姐姐, 五岁, 野原, 动画, 小时候, 看
  own: 永远五岁 | 最爱搭讪大姐姐

柯南:
  is: character japan clever male catchphrase signature cartoon famous childhood
  brings: 真相只有一个, 侦探, 麻醉针, 小兰, 工藤新一, 眼镜, 黑衣人, 领结, 死神, 毛利, 动画, 小时候, 看
  own: 上了几十年一年级 | 走到哪哪出命案

皮卡丘:
  is: character japan yellow cute tail fighter cartoon famous childhood
  brings: 十万伏特, 宝可梦, 小智, 精灵球, 电, 红脸蛋, 老鼠, 闪电, 进化, 就决定是你, 动画, 小时候, 看
  own: 只会喊自己名字 | 不肯待在球里

路飞:
  is: character japan fighter male signature catchphrase cartoon famous childhood
  brings: 海贼王, 草帽, 橡胶, 恶魔果实, 索隆, 吃肉, 船长, 伙伴, 五档, 宝藏, 动画, 小时候, 看
  own: 胳膊能拉很长 | 草帽不离身

鸣人:
  is: character japan fighter male magic catchphrase cartoon famous childhood
  brings: 火影, 忍者, 九尾, 佐助, 螺旋丸, 影分身, 拉面, 木叶, 嘴遁, 护额, 动画, 小时候, 看
  own: 肚子里封着只狐狸 | 最爱一乐拉面

奥特曼:
  is: character japan hero fighter huge magic tv famous childhood
  brings: 怪兽, 光, 迪迦, 变身, 三分钟, 红灯, m78, 卡片, 咸蛋, 赛罗, 动画, 小时候, 看
  own: 胸口灯闪了才放大招 | 问你相不相信光

龙猫:
  is: character japan cute furry grey big cartoon famous childhood
  brings: 宫崎骏, 雨伞, 公交站, 橡果, 小梅, 肚子, 森林, 吉卜力, 巴士, 胖, 动画, 小时候, 看
  own: 雨夜在车站等过车 | 肚皮上能睡觉

米老鼠:
  is: character foreign cute kids cartoon famous childhood
  brings: 迪士尼, 米奇, 圆耳朵, 米妮, 白手套, 红短裤, 妙妙屋, 唐老鸭, 布鲁托, 华特, 动画, 小时候, 看
  own: 三个圆就能画出来 | 总戴着白手套

唐老鸭:
  is: character foreign funny kids call cartoon famous childhood
  brings: 迪士尼, 水手服, 嗓音, 暴脾气, 米奇, 黛丝, 不穿裤子, 扁嘴, 侄子, 李扬, 动画, 小时候, 看
  own: 穿水手服不穿裤子 | 嗓子又哑又急

海绵宝宝:
  is: character foreign yellow square funny sea cartoon famous childhood
  brings: 派大星, 蟹堡王, 菠萝屋, 章鱼哥, 我准备好了, 抓水母, 比奇堡, 方裤子, 小蜗, 门牙, 动画, 小时候, 看
  own: 住在菠萝里 | 特别热爱上班

小猪佩奇:
  is: character foreign pink kids cute cartoon famous
  brings: 乔治, 泥坑, 吹风机, 社会人, 恐龙, 英国, 哼, 红裙子, 纹身, 爸爸, 动画, 小时候, 看
  own: 脑袋像吹风机 | 最爱跳泥坑

汤姆猫:
  is: character foreign funny tail grey kids cartoon famous childhood
  brings: 杰瑞, 老鼠, 追, 压扁, 奶酪, 会说话, 钢琴, 斯派克, 惨叫, 打不死, 动画, 小时候, 看
  own: 被压扁了也能复原 | 追了一辈子没吃着

小黄人:
  is: character foreign yellow cute funny herd cartoon famous
  brings: 香蕉, 背带裤, 护目镜, 格鲁, 神偷奶爸, 胶囊, 独眼, 环球影城, 叽里咕噜, 坏蛋, 动画, 小时候, 看
  own: 长得像胶囊 | 见了香蕉就疯

马里奥:
  is: character japan jump male red signature famous childhood
  brings: 蘑菇, 水管工, 金币, 顶砖, 公主, 任天堂, 胡子, 路易吉, 背带裤, 超级玛丽, 动画, 小时候, 看
  own: 吃蘑菇会长大 | 本职是修水管

蜘蛛侠:
  is: character red climb young magic hero foreign fighter male famous
  brings: 吐丝, 漫威, 彼得帕克, 荡, 紧身衣, 责任, 被咬, 纽约, 面罩, 好邻居, 超级英雄, 电影, 拯救
  own: 被咬了一口就变强 | 在楼之间荡来荡去

钢铁侠:
  is: character rich fly hightech signature hero foreign fighter male famous
  brings: 托尼, 战甲, 漫威, 贾维斯, 反应堆, 响指, 三千遍, 斯塔克, 复仇者, 唐尼, 超级英雄, 电影, 拯救
  own: 胸口有个发光的圈 | 爱你三千遍

蝙蝠侠:
  is: character rich black night signature hero foreign fighter male famous
  brings: 哥谭, 小丑, 披风, 韦恩, dc, 战车, 管家, 面具, 探照灯, 黑暗骑士, 超级英雄, 电影, 拯救
  own: 超能力是有钱 | 死对头总在笑

超人:
  is: character fly strong magic blue hero foreign fighter male famous
  brings: 内裤外穿, 披风, 氪星, 记者, 眼镜, dc, 电话亭, 克拉克, 激光眼, s, 超级英雄, 电影, 拯救
  own: 内裤穿在外面 | 戴上眼镜就是记者

绿巨人:
  is: character green strong big fierce hero foreign fighter male famous
  brings: 浩克, 生气, 变身, 裤子, 班纳, 漫威, 砸, 伽马, 肌肉, 复仇者, 超级英雄, 电影, 拯救
  own: 千万别惹他生气 | 裤子永远撑不破

白雪公主:
  is: character female pretty royal cartoon fairytale foreign famous childhood
  brings: 七个小矮人, 毒苹果, 魔镜, 后妈, 王子, 吻, 皇后, 森林, 水晶棺, 猎人, 童话, 故事, 从前
  own: 乱吃陌生人给的水果 | 有七个室友

灰姑娘:
  is: character female pretty couple cartoon fairytale foreign famous childhood
  brings: 水晶鞋, 南瓜车, 十二点, 舞会, 后妈, 王子, 仙女, 姐姐, 辛德瑞拉, 家务, 童话, 故事, 从前
  own: 半夜前必须走 | 靠鞋码被找到

睡美人:
  is: character female pretty royal sleep fairytale foreign famous childhood
  brings: 纺锤, 一百年, 吻醒, 诅咒, 王子, 城堡, 荆棘, 女巫, 沉睡, 爱洛, 童话, 故事, 从前
  own: 一躺就是一百年 | 被纺锤扎了手

小红帽:
  is: character female young red fairytale foreign famous childhood
  brings: 大灰狼, 外婆, 猎人, 篮子, 蛋糕, 森林, 耳朵, 斗篷, 采花, 肚子, 童话, 故事, 从前
  own: 没认出外婆是假的 | 提着篮子去探病

匹诺曹:
  is: character male young wood cartoon fairytale foreign famous childhood
  brings: 鼻子, 说谎, 木偶, 变长, 鲸鱼, 蓝仙女, 老木匠, 驴, 蟋蟀, 真男孩, 童话, 故事, 从前
  own: 撒谎一眼就被看穿 | 想变成真的男孩

阿拉丁:
  is: character male magic cartoon signature fairytale foreign famous childhood
  brings: 神灯, 三个愿望, 飞毯, 精灵, 茉莉, 擦, 一千零一夜, 猴子, 山洞, 阿拉伯, 童话, 故事, 从前
  own: 擦一擦就有人出来 | 坐着毯子飞

丑小鸭:
  is: character bird textbook fairytale foreign famous childhood
  brings: 天鹅, 安徒生, 嘲笑, 逆袭, 灰, 长大, 蛋, 自卑, 蜕变, 排挤, 童话, 故事, 从前
  own: 其实是抱错了 | 长大后惊艳所有人

美人鱼:
  is: unreal sea tail pretty swim fairytale female supernatural
  brings: 泡沫, 王子, 歌声, 安徒生, 爱丽儿, 双腿, 周星驰, 珍珠, 丹麦, 海的女儿, 传说, 故事, 电影
  own: 用嗓音换了双腿 | 最后变成泡沫

龙:
  is: unreal chinese myth fly zodiac lucky long royal
  brings: 传人, 鳞, 腾云, 图腾, 点睛, 叶公, 舞, 爪, 珠, 望子成, 传说, 故事, 电影
  own: 生肖里唯一没人见过的 | 叶公说喜欢它

凤凰:
  is: unreal chinese myth fly lucky wings pretty
  brings: 涅槃, 百鸟, 梧桐, 重生, 皇后, 古城, 自行车, 羽毛, 呈祥, 传说, 故事, 电影, 传奇
  own: 能浴火重生 | 有个组合叫它的传奇

麒麟:
  is: unreal chinese myth lucky legs4 horns magic ancient
  brings: 瑞兽, 送子, 臂, 鳞, 郭, 火, 石像, 四不像, 祥瑞, 传说, 故事, 电影, 芯片
  own: 传说会送子 | 华为拿它当名字

独角兽:
  is: unreal foreign horns white fairytale magic legs4 pretty
  brings: 彩虹, 马, 角, 公司, 梦幻, 纯洁, 小马宝莉, 估值, 少女, 翅膀, 传说, 故事, 电影
  own: 值钱的创业公司也叫它 | 像马但头上多了点东西

年兽:
  is: unreal chinese myth newyear scary fierce villain
  brings: 鞭炮, 怕红, 除夕, 怪物, 春联, 吓跑, 下山, 火光, 守岁, 夕, 传说, 故事, 电影
  own: 怕红色也怕响 | 鞭炮就是为它放的

吸血鬼:
  is: unreal night scary foreign bites supernatural tv villain
  brings: 獠牙, 大蒜, 十字架, 阳光, 棺材, 蝙蝠, 德古拉, 暮光, 脖子, 永生, 传说, 故事, 电影
  own: 怕大蒜和太阳 | 专挑脖子下口

僵尸:
  is: unreal scary night bites supernatural tv villain jump
  brings: 林正英, 符, 清朝, 糯米, 蹦, 植物, 憋气, 道士, 棺材, 伸手, 传说, 故事, 电影
  own: 脑门贴张纸就老实 | 伸直胳膊往前蹦

狼人:
  is: unreal night scary foreign bites supernatural fierce furry
  brings: 月圆, 变身, 嚎, 银弹, 杀, 刀人, 悍跳, 爪, 吸血鬼, 自爆, 传说, 故事, 电影
  own: 月圆之夜会变 | 桌游里夜里睁眼

鬼:
  is: unreal scary night supernatural unseen myth tv
  brings: 飘, 阿飘, 贞子, 半夜, 敲门, 幽灵, 胆小, 聊斋, 附身, 没影子, 传说, 故事, 电影
  own: 不做亏心事就不怕 | 有钱能让它推磨

木乃伊:
  is: scary ancient foreign dry tv white rare
  brings: 埃及, 绷带, 法老, 金字塔, 棺, 防腐, 诅咒, 复活, 干尸, 博物馆, 传说, 故事, 电影
  own: 全身缠满布条 | 在埃及躺了几千年

女巫:
  is: unreal female magic foreign fairytale fly signature supernatural
  brings: 扫帚, 尖帽, 毒药, 解药, 黑猫, 坩埚, 咒语, 水晶球, 狼人杀, 魔法, 传说, 故事, 电影
  own: 手里有两瓶药 | 骑着扫把出门

天使:
  is: unreal wings fly white faith foreign supernatural hero
  brings: 光环, 翅膀, 白衣, 天堂, 上帝, 守护, 恶魔, 折翼, 投资, 善良, 传说, 故事, 电影
  own: 头顶有个圈 | 护士也被这么叫

恶魔:
  is: unreal villain scary horns supernatural magic
  brings: 撒旦, 地狱, 契约, 灵魂, 天使, 叉子, 果实, 诱惑, 低语, 尾巴, 传说, 故事, 电影
  own: 爱跟人做灵魂交易 | 住在地狱

外星人:
  is: unreal space tv hightech supernatural famous
  brings: ufo, 飞碟, et, 三体, 51区, 大眼, 绑架, 入侵, 电脑, 火星, 传说, 故事, 电影
  own: 据说坐着碟子来 | 也是个电脑牌子

圣诞老人:
  is: unreal festive red winter foreign kids male
  brings: 礼物, 烟囱, 驯鹿, 白胡子, 袜子, 雪橇, 平安夜, 麻袋, 芬兰, 爸妈, 传说, 故事, 电影
  own: 有门不走爬烟囱 | 一年只上一天班

丘比特:
  is: unreal couple wings foreign myth young signature fly
  brings: 箭, 爱神, 射中, 心, 弓, 罗马, 一见钟情, 小孩, 维纳斯, 传说, 故事, 电影, 光屁股
  own: 拿着小弓到处射箭 | 被他射中就心动

春节:
  is: festival lunar dayoff family winter chinese traditional lucky
  brings: 过年, 红包, 鞭炮, 拜年, 春联, 饺子, 回家, 初一, 亲戚, 新衣, 过节, 那天, 节
  own: 再远也要赶回家 | 最怕亲戚盘问

除夕:
  is: festival lunar family winter chinese traditional
  brings: 年夜饭, 守岁, 春晚, 三十, 零点, 饺子, 团圆, 压岁钱, 鞭炮, 最后一天, 过节, 那天, 节
  own: 这晚要熬到零点 | 有一年最丰盛的一顿

元宵节:
  is: festival lunar chinese traditional family lucky newyear
  brings: 汤圆, 花灯, 灯谜, 正月十五, 上元, 赏灯, 闹, 团圆, 舞龙, 开学, 过节, 那天, 节
  own: 过完它年就结束了 | 要猜谜看灯

清明节:
  is: festival dayoff chinese traditional sad rain family
  brings: 扫墓, 祭祖, 青团, 烧纸, 雨纷纷, 踏青, 菊花, 四月, 上坟, 断魂, 过节, 那天, 节
  own: 不能祝人快乐 | 这天总下雨

端午节:
  is: festival lunar dayoff chinese traditional ancient
  brings: 粽子, 龙舟, 屈原, 艾草, 五月初五, 安康, 雄黄, 香囊, 五彩绳, 咸鸭蛋, 过节, 那天, 节
  own: 要说安康 | 和一位投江的诗人有关

中秋节:
  is: festival lunar dayoff chinese traditional autumn family
  brings: 月饼, 赏月, 团圆, 嫦娥, 八月十五, 玉兔, 桂花, 螃蟹, 思乡, 婵娟, 过节, 那天, 节
  own: 晚上都抬头看 | 千里共婵娟

七夕:
  is: festival lunar couple chinese traditional myth
  brings: 牛郎织女, 鹊桥, 乞巧, 玫瑰, 单身, 银河, 约会, 七月, 孤寡, 过节, 那天, 节, 情人
  own: 喜鹊最忙的一天 | 本来是乞巧的

重阳节:
  is: festival lunar autumn elders chinese traditional poetry mountain
  brings: 登高, 九月九, 茱萸, 敬老, 菊花, 糕, 王维, 老人, 少一人, 思亲, 过节, 那天, 节
  own: 遍插茱萸少一人 | 讲究登高

冬至:
  is: festival winter solar chinese traditional ancient dine
  brings: 饺子, 汤圆, 最短, 数九, 节气, 冻耳朵, 羊肉汤, 大如年, 十二月, 夜长, 过节, 那天, 节
  own: 这天夜最长 | 不吃饺子冻耳朵

元旦:
  is: festival solar dayoff winter happy allages
  brings: 跨年, 一月一日, 新年, 倒计时, 晚会, flag, 日历, 第一天, 烟花, 联欢, 过节, 那天, 节
  own: 前一晚都在倒数 | 又该立新目标了

国庆节:
  is: festival solar dayoff autumn trip crowd
  brings: 十一, 七天, 黄金周, 阅兵, 国旗, 堵车, 祖国, 生日, 调休, 人山人海, 过节, 那天, 节
  own: 一口气歇七天 | 景区只能看人头

劳动节:
  is: festival solar dayoff trip crowd happy
  brings: 五一, 调休, 五天, 光荣, 工人, 旅游, 小长假, 劳模, 补班, 堵, 过节, 那天, 节
  own: 名字叫干活其实在休息 | 假是东拼西凑的

儿童节:
  is: festival solar kids happy childhood school
  brings: 六一, 表演, 糖果, 游乐园, 红脸蛋, 礼物, 宝宝, 半天, 装嫩, 汇演, 过节, 那天, 节
  own: 大人也想蹭着过 | 要涂红脸蛋上台

情人节:
  is: festival solar couple foreign youth happy
  brings: 玫瑰, 巧克力, 约会, 单身狗, 表白, 狗粮, 转账, 烛光, 礼物, 过节, 那天, 节, 214
  own: 花价翻好几倍 | 单身的别出门

圣诞节:
  is: festival solar foreign winter faith festive
  brings: 树, 老人, 平安夜, 袜子, 苹果, 铃儿响叮当, 驯鹿, 12月, 耶稣, 雪花, 过节, 那天, 节
  own: 床头要挂袜子 | 商场里立起一棵树

万圣节:
  is: festival solar foreign scary night autumn youth
  brings: 南瓜灯, 不给糖就捣蛋, 扮鬼, cos, 糖果, 化妆, 骷髅, 十月, 变装, 女巫, 过节, 那天, 节
  own: 不给糖就捣蛋 | 满街妖魔鬼怪

愚人节:
  is: festival solar foreign funny youth social
  brings: 四月一日, 骗, 整蛊, 玩笑, 表白, 恶作剧, 牙膏, 鞋带, 上当, 张国荣, 过节, 那天, 节
  own: 这天的话别当真 | 整蛊不用道歉

母亲节:
  is: festival family foreign happy social spring
  brings: 妈妈, 康乃馨, 五月, 感恩, 朋友圈, 洗脚, 周日, 电话, 贺卡, 孝顺, 过节, 那天, 节
  own: 朋友圈里全是孝子 | 康乃馨卖得最好

教师节:
  is: festival solar school schooldays social autumn
  brings: 老师, 九月十日, 贺卡, 鲜花, 园丁, 感恩, 桃李, 辛苦了, 蜡烛, 母校, 过节, 那天, 节
  own: 刚开学就到了 | 讲台上堆满花

双十一:
  is: festival solar shopping online recent money youth
  brings: 剁手, 预售, 尾款, 满减, 淘宝, 零点, 快递, 凑单, 购物车, 过节, 那天, 节, 光棍
  own: 本来是给单身过的 | 规则比奥数还难

红包:
  is: festive money red lucky newyear wedding gift happy
  brings: 压岁钱, 抢, 微信, 手气最佳, 拜年, 份子, 妈妈保管, 恭喜发财, 封, 推辞, 过年, 节, 喜庆
  own: 妈妈说替你存着 | 嘴上不要口袋张开

春联:
  is: festive red paper newyear lucky pair write traditional
  brings: 贴, 门, 上联, 横批, 毛笔, 对仗, 福, 浆糊, 左右, 胶带, 过年, 节, 喜庆
  own: 总分不清哪张在左 | 头顶还有四个字

灯笼:
  is: festive red light lucky decor traditional night chinese
  brings: 挂, 元宵, 提, 蜡烛, 纸, 大红, 外甥, 穗, 灯谜, 难找, 过年, 节, 喜庆
  own: 打着它也难找 | 高高挂在门口

鞭炮:
  is: festive loud fire red newyear danger traditional lucky
  brings: 噼里啪啦, 放, 捂耳朵, 引线, 禁, 爆竹, 一挂, 开业, 火药, 纸屑, 过年, 节, 喜庆
  own: 点着了赶紧跑 | 完了一地红纸

烟花:
  is: festive night sky colourful fire brief pretty loud
  brings: 放, 绽放, 跨年, 仙女棒, 易冷, 浏阳, 加特林, 夜空, 禁, 秀, 过年, 节, 喜庆
  own: 美不过几秒 | 周杰伦说它易冷

年夜饭:
  is: festive newyear family dine night traditional chinese
  brings: 除夕, 团圆, 鱼, 饺子, 一桌, 剩菜, 春晚, 预订, 举杯, 丰盛, 过年, 节, 喜庆
  own: 剩菜能吃到初五 | 鱼不能吃完

龙舟:
  is: festive float water team long traditional compete chinese
  brings: 端午, 划, 鼓, 桨, 屈原, 广东, 房东, 漂移, 赛, 号子, 过年, 节, 喜庆
  own: 船头有人打鼓 | 广东房东最拼

圣诞树:
  is: festive green foreign winter decor pretty
  brings: 星星, 彩灯, 礼物, 松, 挂, 铃铛, 商场, 彩球, 塑料, 装饰, 过年, 节, 喜庆
  own: 顶上有颗星 | 脚下堆着礼物

孔明灯:
  is: festive fire sky night light traditional chinese
  brings: 许愿, 放飞, 写字, 升空, 诸葛亮, 火灾, 祈福, 蜡, 飘, 天灯, 过年, 节, 喜庆
  own: 写上愿望放走 | 以一位军师命名

金箍棒:
  is: myth xiyou weapon long heavy magic unreal metal
  brings: 孙悟空, 定海神针, 如意, 耳朵, 一万三千五百斤, 变大, 龙宫, 棍, 东海, 打妖怪, 宝贝, 法宝, 故事
  own: 平时藏在耳朵里 | 说大就大说小就小

魔杖:
  is: magic long held unreal foreign signature
  brings: 哈利波特, 咒语, 挥, 巫师, 奥利凡德, 羽毛, 阿瓦达, 接骨木, 施法, 棍, 宝贝, 法宝, 故事
  own: 是它挑主人 | 挥的时候要念词

宝剑:
  is: metal ancient long cut
  brings: 侠客, 出鞘, 锋利, 双刃

弓箭:
  is: ancient danger
  brings: 拉弦, 射, 靶, 后羿
