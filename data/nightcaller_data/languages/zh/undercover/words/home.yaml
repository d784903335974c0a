沙发:
  is: furniture sit lounge soft comfy big heavy home durable
  brings: 葛优躺, 靠, 看电视, 真皮, 抢, 瘫, 垫, 缝, 懒人, 睡, 家, 放, 房间
  own: 评论区要抢它 | 缝里总能掏出东西

床:
  is: furniture sleep bedroom big comfy square wood home durable
  brings: 躺, 赖, 起, 垫, 上下铺, 被窝, 席梦思, 单, 翻身, 家, 放, 房间, 双人
  own: 早上最难离开 | 一生三分之一在这

椅子:
  is: furniture sit wood floor common home durable
  brings: 靠背, 坐, 抢, 转, 扶手, 太师, 人体工学, 堆衣服, 搬, 轮, 家, 放, 房间
  own: 总是长满衣服 | 后面有个靠背

板凳:
  is: furniture sit wood floor cheap home durable
  brings: 冷, 小, 前排, 扁担, 替补, 吃瓜, 搬, 长条, 矮, 没靠背, 家, 放, 房间
  own: 替补队员常坐 | 看热闹先搬好它

桌子:
  is: furniture wood common home durable hard
  brings: 吃饭, 写字, 拍, 掀, 同, 抽屉, 布, 角, 台面, 圆, 家, 放, 房间
  own: 生气了有人会掀 | 上面总堆满东西

茶几:
  is: furniture lounge floor wood square home durable
  brings: 沙发前, 果盘, 遥控器, 矮, 磕腿, 玻璃, 零食, 纸巾, 桌, 家, 放, 房间, 杯具
  own: 总磕到小腿 | 摆在沙发前面

衣柜:
  is: furniture bedroom container wood big openshut home durable
  brings: 挂, 衣服, 樟脑丸, 躲, 塞满, 推拉门, 少一件, 换季, 纳尼亚, 叠, 家, 放, 房间
  own: 塞满了还觉得少一件 | 捉迷藏的好去处

书架:
  is: furniture container wood wall square learn home durable
  brings: 书, 摆, 书房, 落灰, 手办, 图书馆, 排, 隔板, 满, 家, 放, 房间, 一层
  own: 一层一层的 | 摆满了显得有文化

鞋柜:
  is: furniture container wood openshut square home durable
  brings: 门口, 玄关, 换鞋, 味道, 进门, 钥匙, 拖鞋, 除臭, 层, 塞, 家, 放, 房间
  own: 进门第一个见到 | 打开可能有味儿

枕头:
  is: home sleep bedroom soft cloth comfy washable
  brings: 头, 落枕, 荞麦, 乳胶, 高, 大战, 口水, 套, 绣花, 颈椎, 家里, 房间, 用
  own: 高了低了脖子都疼 | 能拿来打仗

被子:
  is: home sleep bedroom soft warmth cloth comfy
  brings: 盖, 叠, 晒, 窝, 踢, 棉, 豆腐块, 抢, 羽绒, 套, 家里, 房间, 用
  own: 军训要叠成方块 | 晒过特别好闻

毛毯:
  is: home warmth soft furry cloth comfy washable sleep
  brings: 盖, 披, 午睡, 沙发, 飞机, 珊瑚绒, 裹, 静电, 薄, 空调, 家里, 房间, 用
  own: 午睡时披一下 | 飞机上可以要

床单:
  is: home bedroom cloth square washable sleep variety
  brings: 铺, 四件套, 换, 滚, 纯棉, 褶, 国民, 晾, 掖, 花色, 家里, 房间, 用
  own: 铺平了才好睡 | 四件套之一

凉席:
  is: home summer cooling sleep flat bedroom square
  brings: 竹, 印子, 铺, 卷, 麻将, 草, 擦, 冰丝, 夹头发, 家里, 房间, 用, 夹肉
  own: 醒来一脸印 | 天冷就卷起来

蚊帐:
  is: home summer net protect bedroom sleep lightweight
  brings: 蚊子, 挂, 纱, 宿舍, 蒙古包, 拉链, 洞, 罩, 钻, 支, 家里, 房间, 用
  own: 把自己关在里面 | 就怕里头混进一只

抱枕:
  is: home soft lounge comfy cloth decor cute variety
  brings: 沙发, 靠, 搂, 腰, 午睡, 图案, 垫, 二次元, 怀里, 定制, 家里, 房间, 用
  own: 沙发上摆好几个 | 看恐怖片时搂着

窗帘:
  is: home cloth openshut bedroom variety washable
  brings: 拉, 遮光, 隐私, 挂, 纱, 轨道, 阳光, 躲, 百叶, 飘, 家里, 房间, 用
  own: 想睡懒觉得拉严 | 能挡住对面楼的视线

地毯:
  is: home floor soft flat decor lounge comfy
  brings: 铺, 踩, 红, 波斯, 吸尘, 难洗, 搜索, 阿拉丁, 光脚, 明星, 家里, 房间, 用
  own: 洒了饮料很头疼 | 明星爱走红色的

镜子:
  is: home glass fragile shiny bathroom everyday
  brings: 照, 反射, 魔, 破, 自恋, 化妆, 全身, 臭美, 左右, 起雾, 家里, 房间, 用
  own: 里面左右是反的 | 破了难重圆

门:
  is: home openshut square wood everyday common
  brings: 敲, 锁, 钥匙, 防盗, 把手, 后, 猫眼, 摔, 框, 槛, 家里, 房间, 用
  own: 进来之前先敲 | 办事有人走后面的

窗户:
  is: home openshut glass clear square wall air common
  brings: 通风, 阳光, 擦, 纱, 心灵, 飘, 落地, 台, 透气, 捅破, 家里, 房间, 用
  own: 眼睛是心灵的它 | 上帝会给你留一扇

楼梯:
  is: updown public common foot indoor long
  brings: 爬, 台阶, 扶手, 层, 摔, 旋转, 停电, 消防, 喘, 踩空, 家里, 房间, 用
  own: 停电了只能靠它 | 一级一级的

电梯:
  is: updown electric buttons public metal handy common modern
  brings: 楼层, 超重, 困, 等, 广告, 按, 失重, 高层, 尴尬, 没信号, 家里, 房间, 用
  own: 超重会叫 | 里面的人都不说话

阳台:
  is: home place tall air common comfy
  brings: 晾衣服, 养花, 晒太阳, 封, 栏杆, 朝南, 抽烟, 看风景, 洗衣机, 躺椅, 家里, 房间, 用
  own: 晾衣服养花的地方 | 朝南的最好

台灯:
  is: home light electric desk learn night buttons bedroom
  brings: 写作业, 护眼, 床头, 照, 亮, 罩, 熬夜, 皮克斯, 看书, 调光, 家里, 房间, 用
  own: 陪你写作业 | 只照亮一小片

灯泡:
  is: home light electric glass round fragile cheap
  brings: 爱迪生, 电, 瓦, 换, 情侣, 钨丝, 拧, 塞嘴里, 灵感, led, 家里, 房间, 用
  own: 情侣旁边多余的人 | 千万别塞嘴里

蜡烛:
  is: home light fire disposable long night cheap ancient
  brings: 停电, 生日, 吹, 许愿, 流泪, 老师, 烛光, 香薰, 芯, 点, 家里, 房间, 用
  own: 燃烧自己照亮别人 | 一边工作一边流泪

手电筒:
  is: home light held night buttons emergency carry
  brings: 照, 停电, 电池, 夜路, 光柱, 探险, 被窝, 强光, 保安, 晃眼, 家里, 房间, 用
  own: 走夜路带着 | 能打出一道光柱

闹钟:
  is: home time morning loud annoying bedroom sleep measure
  brings: 起床, 响, 关, 五分钟, 定, 铃, 赖床, 迟到, 贪睡, 吵醒, 家里, 房间, 用
  own: 定了五个也没用 | 一响就得起床

花瓶:
  is: home decor container fragile ceramic lounge pretty
  brings: 插花, 摆设, 古董, 青花, 打碎, 演技, 好看, 细口, 鲜花, 水, 家里, 房间, 用
  own: 也说人中看不中用 | 电视剧里总被打碎

相框:
  is: home decor square desk glass wood
  brings: 照片, 全家福, 摆, 挂, 回忆, 合影, 裱, 墙, 纪念, 边, 家里, 房间, 用
  own: 把回忆摆出来 | 里面常是全家福

钥匙:
  is: home metal small carry important everyday
  brings: 锁, 开门, 忘带, 配, 串, 丢, 扣, 齿, 备用, 脖子, 家里, 房间, 用
  own: 忘带就进不了家 | 丢了得找人再配

锁:
  is: home metal protect openshut durable small daily
  brings: 钥匙, 防盗, 撬, 密码, 指纹, 同心, 挂, 芯, 门, 小偷, 家里, 房间, 用
  own: 防君子不防小人 | 情侣爱往桥上挂

插座:
  is: home electric wall plastic daily square important
  brings: 插头, 孔, 充电, 触电, 排, 公牛, 不够用, 两脚, 三脚, 墙, 家里, 房间, 用
  own: 脸上全是孔 | 别拿手指去捅

遥控器:
  is: home buttons held plastic lounge handy small
  brings: 换台, 电池, 找不到, 抢, 电视, 空调, 沙发缝, 拍, 红外, 音量, 家里, 房间, 用
  own: 要用时总找不到 | 不灵了就拍两下

衣架:
  is: home daily plastic lightweight cheap common bedroom
  brings: 挂, 晾, 钩, 阳台, 三角, 打孩子, 撑, 模特, 肩膀, 铁丝, 家里, 房间, 用
  own: 妈妈顺手的武器 | 顶上有个钩

垃圾桶:
  is: home container clean smelly daily plastic floor common cheap
  brings: 扔, 分类, 袋, 倒, 废纸, 踩, 捡来, 干湿, 盖, 情绪, 家里, 房间, 用
  own: 爸妈说我是那儿捡的 | 现在要分好几类

冰箱:
  is: appliance cold kitchen container big openshut square electric home modern
  brings: 冷冻, 保鲜, 剩菜, 大象, 贴, 海尔, 冷藏, 除霜, 饮料, 双开门, 电, 开, 插电
  own: 没事就想打开看看 | 一年到头不断电

洗衣机:
  is: appliance clean spin water big heavy buttons electric home modern
  brings: 滚筒, 甩干, 脱水, 衣服, 袜子, 晾, 波轮, 小天鹅, 纸巾, 抖, 电, 开, 插电
  own: 总会吞掉一只袜子 | 最后几分钟抖得厉害

空调:
  is: appliance cooling air wall pricey electric home modern
  brings: 26度, 格力, 遥控, 制冷, 电费, 外机, 续命, 制热, 滴水, 中央, 电, 开, 插电
  own: 夏天的命是它给的 | 一半挂在屋外

电风扇:
  is: appliance cooling summer air spin buttons electric home modern
  brings: 摇头, 吹, 叶片, 档, 吊, 落地, 啊, 凉风, 罩, 定时, 电, 开, 插电
  own: 总在摇头 | 对着它说话声音会抖

电视:
  is: appliance screen video lounge square fun sound electric home modern
  brings: 遥控器, 频道, 春晚, 新闻, 换台, 寸, 追剧, 机顶盒, 广告, 雪花, 电, 开, 插电
  own: 小时候偷看要给它降温 | 现在多半当背景音

微波炉:
  is: appliance heat kitchen square buttons handy openshut electric home modern
  brings: 叮, 热饭, 转盘, 剩菜, 鸡蛋, 金属, 解冻, 便当, 辐射, 高火, 电, 开, 插电
  own: 叮一声就好 | 不能放整个鸡蛋

烤箱:
  is: appliance heat kitchen square cooking openshut metal electric home modern
  brings: 烘焙, 蛋糕, 预热, 蛋挞, 温度, 手套, 锡纸, 面包, 上下火, 吃灰, 电, 开, 插电
  own: 用之前要预热 | 烘焙入门先买它

电饭煲:
  is: appliance heat kitchen cooking lid buttons electric home modern
  brings: 米饭, 煮, 保温, 内胆, 粥, 跳闸, 预约, 锅巴, 淘米, 焖, 电, 开, 插电
  own: 最怕忘了按键 | 水要没过一个指节

空气炸锅:
  is: appliance heat kitchen cooking recent handy air electric home modern
  brings: 无油, 薯条, 鸡翅, 懒人, 抽屉, 网红, 180度, 翻面, 纸, 电, 开, 插电, 万物
  own: 号称不用放油 | 万物皆可往里扔

油烟机:
  is: appliance kitchen loud wall buttons electric home modern
  brings: 抽, 炒菜, 吸, 清洗, 方太, 灶, 轰, 排风, 碰头, 老板, 电, 开, 插电
  own: 炒菜前先打开 | 清洗起来最头疼

热水器:
  is: appliance heat water bathroom wall electric home modern
  brings: 洗澡, 燃气, 太阳能, 烧水, 忽冷忽热, 温度, 升, 漏电, 预热, 淋浴, 电, 开, 插电
  own: 罢工了就得洗冷的 | 人多了要等它一会儿

吹风机:
  is: appliance hair air heat loud held bathroom electric home modern
  brings: 戴森, 洗头, 热风, 干, 造型, 理发店, 冷风, 袜子, 嗡, 负离子, 电, 开, 插电
  own: 洗完头就找它 | 也能救急烘袜子

吸尘器:
  is: appliance clean loud floor handle handy electric home modern
  brings: 灰, 地毯, 戴森, 毛发, 吸力, 打扫, 无线, 角落, 猫毛, 滤网, 电, 开, 插电
  own: 专吃灰和毛 | 猫见了就跑

扫地机器人:
  is: appliance clean floor round hightech charge handy electric home modern
  brings: 自动, 懒人, 卡住, 回充, 猫, 撞墙, 科沃斯, 避障, 床底, 智能, 电, 开, 插电
  own: 饿了自己回去充 | 经常卡在床底

饮水机:
  is: water office buttons thirst electric home modern
  brings: 桶, 换水, 接, 热水, 咕咚, 纸杯, 红蓝, 摸鱼, 替补, 泡面, 电, 开, 插电
  own: 头上顶个大桶 | 一边红一边蓝

加湿器:
  is: appliance water air winter desk north electric home modern
  brings: 雾, 干燥, 喷, 加水, 香薰, 暖气, 鼻子, 白烟, 仙气, 卧室, 电, 开, 插电
  own: 整天吞云吐雾 | 暖气房里需要它

电热毯:
  is: appliance warmth winter heat sleep bedroom electric home modern comfy
  brings: 被窝, 铺, 上火, 南方, 开关, 暖床, 漏电, 干, 褥子, 预热, 电, 开, 插电
  own: 睡前先开一会儿 | 南方过冬靠它

榨汁机:
  is: appliance kitchen loud buttons lid electric home modern handy
  brings: 水果, 果汁, 刀片, 难洗, 渣, 橙子, 搅, 吃灰, 破壁, 杯, 电, 开, 插电
  own: 用一分钟洗十分钟 | 水果进去就没了形

暖气:
  is: warmth winter north heat comfy wall home modern
  brings: 供暖, 片, 南方, 烤袜子, 费, 地暖, 干燥, 短袖, 管道, 电, 开, 插电, 集中
  own: 南方人很羡慕 | 到日子统一来

筷子:
  is: daily table long pair chinese wood held kitchen
  brings: 夹, 一双, 老外, 竹, 一次性, 兄弟, 敲碗, 公, 折, 插, 吃饭, 洗, 用
  own: 少一根就没法用 | 老外学得很费劲

勺子:
  is: daily table held metal handle everyday kitchen
  brings: 舀, 汤, 挖, 西瓜, 调羹, 喂, 一口, 搅, 瓷, 匙, 吃饭, 洗, 用
  own: 喝汤少不了 | 吃西瓜也用它

叉子:
  is: daily table held metal pointed handle kitchen
  brings: 西餐, 牛排, 齿, 泡面, 戳, 意面, 刀, 水果, 蛋糕, 左手, 吃饭, 洗, 用
  own: 泡面桶里送一个 | 一般有三四个齿

碗:
  is: daily table container round ceramic fragile everyday kitchen
  brings: 盛饭, 洗, 汤, 摔, 端, 筷, 一, 乞丐, 碎碎平安, 吃饭, 用, 铁饭
  own: 吃完谁都不想洗 | 铁的代表工作稳

盘子:
  is: daily table flat round ceramic fragile container kitchen
  brings: 菜, 光盘, 端, 碟, 摆, 刷, 装菜, 转, 浅, 服务员, 吃饭, 洗, 用
  own: 提倡把它吃光 | 浅浅的，装不了汤

杯子:
  is: daily container glass fragile desk everyday common variety
  brings: 喝水, 干, 茶, 碰, 倒, 纸, 奖, 刷牙, 吃饭, 洗, 用, 马克, 一辈子
  own: 送它寓意一生 | 碰一下表示敬意

保温杯:
  is: daily container lid metal carry elders common durable
  brings: 枸杞, 热水, 中年, 养生, 烫嘴, 不锈钢, 老干部, 泡茶, 拧, 冬天, 吃饭, 洗, 用
  own: 人到中年的标配 | 半天了还烫嘴

茶壶:
  is: daily container water lid handle ceramic
  brings: 紫砂, 嘴, 泡, 倒, 功夫, 饺子, 沏, 盖, 宜兴, 养, 吃饭, 洗, 用
  own: 有嘴不会说话 | 紫砂的很讲究

锅:
  is: daily cooking metal heat round container handle kitchen
  brings: 炒, 背, 甩, 铁, 盖, 平底, 糊, 红太狼, 砸, 刷, 吃饭, 洗, 用
  own: 出了事总有人背 | 也常被甩来甩去

高压锅:
  is: daily cooking metal heat lid danger kitchen
  brings: 炖, 排骨, 气阀, 呲, 放气, 软烂, 高原, 快, 密封, 吃饭, 洗, 用, 爆炸
  own: 工作时呲呲响 | 没放完气别打开

锅铲:
  is: daily cooking handle held metal long kitchen
  brings: 炒菜, 翻, 颠, 盛, 木, 硅胶, 煎蛋, 刮, 厨师, 不粘, 吃饭, 洗, 用
  own: 翻来翻去全靠它 | 炒菜时不离手

菜刀:
  is: daily cut cooking metal handle danger held kitchen
  brings: 切, 剁, 砧板, 磨, 拍蒜, 王麻子, 张小泉, 肉, 钝, 刀工, 吃饭, 洗, 用
  own: 钝了要磨 | 也能用来拍蒜

砧板:
  is: daily cooking wood hard square durable kitchen
  brings: 切菜, 案板, 剁, 生熟, 发霉, 刀, 鱼肉, 竹, 墩, 刀痕, 吃饭, 洗, 用
  own: 天天挨刀 | 生熟最好分开

擀面杖:
  is: daily cooking wood long held hard north kitchen
  brings: 饺子皮, 滚, 面团, 棍, 吹火, 打人, 压, 面粉, 圆, 饼, 吃饭, 洗, 用
  own: 包饺子时滚来滚去 | 也是家法之一

围裙:
  is: daily cloth protect washable cooking common kitchen
  brings: 系, 做饭, 油, 腰, 妈妈, 带子, 脏, 厨师, 赠品, 兜, 吃饭, 洗, 用
  own: 带子系在背后 | 替衣服挡油

保鲜膜:
  is: daily plastic clear disposable flat lightweight store kitchen
  brings: 包, 剩菜, 撕, 卷, 冰箱, 西瓜, 缠, 找不到头, 封, 裹, 吃饭, 洗, 用
  own: 总找不到头 | 剩菜靠它过夜

洗洁精:
  is: daily clean foam bottled disposable store kitchen
  brings: 洗碗, 去油, 挤, 柠檬, 立白, 泡泡, 伤手, 白猫, 一滴, 冲, 吃饭, 洗, 用
  own: 专治油腻 | 饭后才上场

牙签:
  is: daily pointed tiny wood table disposable mouth common
  brings: 剔, 塞牙, 水果, 竹, 叼, 筒, 细, 戳, 肉, 饭后, 吃饭, 洗, 用
  own: 饭后捂着嘴用 | 也能扎水果

吸管:
  is: daily long plastic disposable mouth lightweight cheap common
  brings: 奶茶, 插, 纸, 咬, 珍珠, 饮料, 弯, 戳, 空心, 环保, 吃饭, 洗, 用
  own: 纸做的很招骂 | 有人爱把它咬扁

饭盒:
  is: daily container lid carry square plastic common
  brings: 便当, 带饭, 微波炉, 食堂, 铝, 分格, 保温, 午餐, 漏, 打包, 吃饭, 洗, 用
  own: 带去公司中午用 | 就怕漏汤

开瓶器:
  is: daily tool metal small held table handy durable
  brings: 啤酒, 起子, 红酒, 撬, 盖, 螺旋, 牙, 木塞, 杠杆, 赠品, 吃饭, 洗, 用
  own: 没有它就用牙 | 喝酒前到处找

扫把:
  is: daily handle long floor tool cheap clean home
  brings: 扫地, 簸箕, 灰, 女巫, 哈利波特, 值日, 星, 骑, 笤帚, 落叶, 洗, 脏, 用
  own: 巫师拿它当坐骑 | 总和簸箕一起

拖把:
  is: daily handle long floor tool wet clean home
  brings: 拖地, 拧, 水桶, 地板, 海绵, 布条, 涮, 值日, 旋转, 滑, 洗, 脏, 用
  own: 用完地上别踩 | 得先沾水拧干

抹布:
  is: daily cloth wet kitchen cheap washable clean home
  brings: 擦, 桌子, 拧, 油, 旧毛巾, 灰, 黑板, 臭, 灶台, 洗碗, 洗, 脏, 用
  own: 旧毛巾的归宿 | 别人干净了它脏了

洗衣液:
  is: daily foam bottled fragrant disposable clean home
  brings: 蓝月亮, 衣服, 薰衣草, 倒, 瓶盖, 留香, 去渍, 洗衣机, 凝珠, 漂, 洗, 脏, 用
  own: 一次倒一瓶盖 | 晾干了还留香

肥皂:
  is: daily foam slippery square small disposable clean home
  brings: 搓, 捡, 泡, 剧, 舒肤佳, 洗手, 盒, 雕牌, 滑, 块, 洗, 脏, 用
  own: 沾了水滑得抓不住 | 越用越小

牙刷:
  is: daily mouth bathroom everyday handle clean home
  brings: 刷, 毛, 电动, 三个月, 牙膏, 杯, 早晚, 软毛, 挤, 漱口, 洗, 脏, 用
  own: 三个月该换一次 | 绝不跟人共用

牙膏:
  is: daily mouth bathroom foam disposable everyday clean home
  brings: 挤, 薄荷, 美白, 管, 高露洁, 刷, 防蛀, 奥利奥, 含氟, 洗, 脏, 用, 云南白药
  own: 总还能再挤出一点 | 多半是薄荷味

毛巾:
  is: daily bathroom cloth soft washable clean home
  brings: 擦, 洗脸, 拧, 挂, 吸水, 汗, 热敷, 卷, 纯棉, 搭, 洗, 脏, 用
  own: 用久了会变硬 | 湿了拧一拧

洗发水:
  is: daily hair bathroom foam bottled fragrant clean home
  brings: 去屑, 海飞丝, 飘柔, 防脱, 进眼睛, 揉, 护发素, 霸王, 控油, 挤, 洗, 脏, 用
  own: 进眼睛很难受 | 广告总说去屑

沐浴露:
  is: daily skin bathroom foam bottled fragrant clean home
  brings: 洗澡, 浴球, 滑, 搓, 六神, 身体, 冲, 挤, 留香, 泡泡, 洗, 脏, 用
  own: 总觉得冲不干净 | 配个球泡泡更多

卫生纸:
  is: daily paper white bathroom disposable soft clean home
  brings: 厕所, 卷, 擦, 抽, 囤, 几层, 维达, 蹲, 芯, 洗, 脏, 用, 没带
  own: 蹲下才发现没它最绝望 | 一卷一卷的

湿巾:
  is: daily wet disposable carry packet soft clean common
  brings: 擦, 酒精, 婴儿, 抽, 消毒, 手, 餐厅, 卸妆, 干了, 两块, 洗, 脏, 用
  own: 没封好就干了 | 饭馆里有时要收钱

马桶:
  is: bathroom sit ceramic water white lid home
  brings: 冲, 堵, 厕所, 圈, 刷, 玩手机, 腿麻, 抽水, 搋子, 洗, 脏, 用, 智能
  own: 一坐就是半小时 | 堵了很崩溃

浴缸:
  is: bathroom water big white relax clean home
  brings: 泡澡, 泡泡, 小黄鸭, 花瓣, 躺, 酒店, 放水, 阿基米德, 塞子, 按摩, 洗, 脏, 用
  own: 能整个人躺进去 | 装了也没用几回

花洒:
  is: daily bathroom water wall handle clean home
  brings: 淋浴, 喷, 洗澡, 唱歌, 水压, 莲蓬, 小孔, 冷热, 话筒, 冲, 洗, 脏, 用
  own: 常被当成话筒 | 在屋里下雨

脸盆:
  is: daily container water round plastic bathroom clean home
  brings: 洗脸, 搪瓷, 泡脚, 接水, 宿舍, 端, 双喜, 洗衣, 漏雨, 敲, 洗, 脏, 用
  own: 住宿舍人手一个 | 老式的印着红双喜

水龙头:
  is: water metal bathroom kitchen openshut clean home
  brings: 拧, 滴水, 自来水, 冷热, 漏, 关紧, 感应, 洗手, 节约, 阀, 洗, 脏, 用
  own: 没关紧会滴答 | 左热右冷

剪刀:
  is: tool cut metal held daily openshut pointed common manual
  brings: 裁, 纸, 理发, 咔嚓, 手, 拆快递, 春风, 彩, 两片, 用, 干活, 师傅, 石头布
  own: 猜拳时能赢布 | 拍照常比这个手势

锤子:
  is: tool repair metal handle held hard common durable
  brings: 钉子, 敲, 砸, 雷神, 榔头, 罗永浩, 四川话, 八十, 核桃, 实, 用, 干活, 师傅
  own: 看什么都像钉 | 四川人拿它骂人

螺丝刀:
  is: tool repair metal handle held long spin common durable
  brings: 十字, 一字, 拧, 起子, 改锥, 拆, 电动, 磁, 组装, 松, 用, 干活, 师傅
  own: 分十字和一字 | 顺时针紧逆时针松

扳手:
  is: tool repair metal handle held hard durable common spin
  brings: 螺母, 拧, 活动, 修车, 水管, 六角, 开口, 松, 紧, 力臂, 用, 干活, 师傅
  own: 专门对付螺母 | 修车修水管都用

钳子:
  is: tool repair metal handle held hard common durable openshut
  brings: 夹, 铁丝, 拔, 尖嘴, 电工, 螃蟹, 剪, 拧, 咬, 用, 干活, 师傅, 老虎
  own: 有一种叫老虎 | 螃蟹自带一对

锯子:
  is: tool cut metal handle repair danger long durable
  brings: 木头, 齿, 拉, 鲁班, 电, 光头强, 木屑, 惊魂, 伐木, 来回, 用, 干活, 师傅
  own: 一嘴的牙 | 据说是鲁班发明的

斧头:
  is: tool cut metal handle weapon danger durable
  brings: 劈柴, 砍, 帮, 盘古, 程咬金, 金银, 河神, 李逵, 班门, 伐木, 用, 干活, 师傅
  own: 河神问你掉的是哪把 | 盘古用过

电钻:
  is: tool repair electric loud spin held modern
  brings: 打孔, 装修, 邻居, 周末, 墙, 钻头, 冲击, 震, 灰, 膨胀螺丝, 用, 干活, 师傅
  own: 周末早上邻居爱用 | 专在墙上打洞

钉子:
  is: repair metal pointed tiny fasten common cheap hard
  brings: 锤, 敲, 户, 碰, 扎, 生锈, 挂, 眼中, 板上, 轮胎, 用, 干活, 师傅
  own: 天生就是挨敲的 | 不肯搬家的也叫这个

梯子:
  is: tool repair metal danger handy common
  brings: 爬, 换灯泡, 扶, 登高, 翻墙, 伸缩, 竹, 云, 踩, 用, 干活, 师傅, 人字
  own: 最好有人在下面扶 | 够不着就搬它

铲子:
  is: tool handle metal long hard common
  brings: 挖, 土, 雪, 猫砂, 工兵, 沙, 锹, 种树, 坑, 用, 干活, 师傅, 洛阳
  own: 种树先用它 | 盗墓的爱用洛阳产的

绳子:
  is: fasten long daily cheap common tool
  brings: 捆, 绑, 结, 拔河, 麻, 晾衣, 蚂蚱, 跳, 拉, 解, 用, 干活, 师傅
  own: 能打各种结 | 拔河少不了

胶带:
  is: tool fasten sticky ring plastic disposable clear common cheap
  brings: 粘, 封箱, 撕, 快递, 找头, 透明, 双面, 卷, 缠, 错字, 用, 干活, 师傅
  own: 找头要抠半天 | 快递箱上缠满了

卷尺:
  is: tool measure repair long carry small handy common
  brings: 量, 米, 弹回, 装修, 长度, 拉, 割手, 尺寸, 缩, 腰围, 用, 干活, 师傅
  own: 一松手就缩回去 | 买家具前先用它

针:
  is: tool pointed metal tiny long held common manual
  brings: 线, 缝, 穿, 扎, 铁杵, 大海, 绣花, 容嬷嬷, 眼, 补, 用, 干活, 师傅
  own: 铁杵能磨成它 | 掉海里就难找了

打火机:
  is: fire small carry cheap plastic buttons common
  brings: 点烟, 安检, 顺走, 防风, zippo, 一块, 咔哒, 气, 借, 蜡烛, 用, 干活, 师傅
  own: 过安检会被收 | 总被朋友顺走

火柴:
  is: fire wood tiny retro disposable cheap lightweight
  brings: 小女孩, 划, 盒, 擦, 棍, 人, 磷, 安徒生, 点, 洋, 用, 干活, 师傅
  own: 有个小女孩卖过 | 一根只能用一次

灭火器:
  is: emergency red metal heavy common rules
  brings: 干粉, 消防, 喷, 保险销, 楼道, 演习, 过期, 罐, 压, 泡沫, 用, 干活, 师傅
  own: 用之前先拔销 | 常年在墙角待命

雨伞:
  is: daily rain protect handle openshut carry held common
  brings: 撑, 折叠, 遮阳, 丢, 油纸, 吹翻, 天堂, 许仙, 骨, 收, 带, 用, 家里
  own: 带了不下，不带就下 | 风大会翻过去

扇子:
  is: daily summer cooling held air ancient lightweight common
  brings: 摇, 蒲, 折, 诸葛亮, 芭蕉, 题字, 广告, 奶奶, 风, 济公, 带, 用, 家里
  own: 诸葛亮不离手 | 纯手动的凉快

热水袋:
  is: daily warmth winter water hot comfy common home heat
  brings: 暖手, 被窝, 灌, 肚子, 橡胶, 捂, 充电, 烫伤, 姨妈, 暖脚, 带, 用, 家里
  own: 肚子疼时捂一捂 | 提前塞进被窝

蚊香:
  is: daily summer disposable night protect ring common
  brings: 盘, 驱蚊, 烟, 掰, 灰, 螺旋, 电, 点, 眼, 熏, 带, 用, 家里
  own: 两盘很难掰开 | 一圈一圈烧到天亮

花露水:
  is: daily summer liquid fragrant skin bottled common
  brings: 六神, 蚊子, 止痒, 喷, 清凉, 包, 痱子, 酒精, 玻璃瓶, 驱蚊, 带, 用, 家里
  own: 是夏天的味道 | 被叮了就抹

塑料袋:
  is: daily container plastic lightweight cheap disposable common handy
  brings: 购物, 垃圾, 污染, 拎, 搓开, 攒, 降解, 飘, 超市, 带, 用, 家里, 两毛
  own: 结账时问你要不要 | 奶奶攒了一大堆

纸箱:
  is: daily container paper square brown cheap common
  brings: 快递, 搬家, 猫, 废品, 胶带, 拆, 压扁, 卖钱, 瓦楞, 打包, 带, 用, 家里
  own: 猫见了就钻 | 攒多了能卖钱

奶瓶:
  is: baby container lid held clear common
  brings: 奶嘴, 冲, 奶粉, 消毒, 刻度, 喂, 温度, 半夜, 吸, 摇, 带, 用, 家里
  own: 用前滴手背试温度 | 人生第一个杯子

尿不湿:
  is: baby disposable soft white store modern
  brings: 纸尿裤, 换, 吸水, 屁股, 花王, 漏, 囤, 码, 夜用, 拉拉裤, 带, 用, 家里
  own: 一天要换好几片 | 小时候穿，长大戒了

抽屉:
  is: home container openshut wood square handle common
  brings: 拉, 杂物, 锁, 桌子, 时光机, 翻, 塞, 卡住, 隔层, 柜, 家里, 用, 放
  own: 什么杂物都往里塞 | 大雄的时光机在里面

门铃:
  is: home sound buttons wall electric small common
  brings: 叮咚, 按, 客人, 快递, 可视, 恶作剧, 响, 开门, 猫眼, 电池, 家里, 用, 放
  own: 小时候按了就跑 | 一响狗先叫

日历:
  is: home time paper numbers wall info daily
  brings: 撕, 翻, 日期, 节气, 宜忌, 台, 挂, 圈, 农历, 一年, 家里, 用, 放
  own: 过一天少一页 | 一年换一本

挂钟:
  is: home time wall measure decor round daily
  brings: 滴答, 指针, 整点, 摆, 客厅, 电池, 报时, 慢, 送, 秒针, 家里, 用, 放
  own: 夜里滴答声特别响 | 不能拿来送人

鱼缸:
  is: home glass water container clear decor fragile
  brings: 金鱼, 换水, 水草, 氧气泵, 造景, 风水, 过滤, 猫, 青苔, 养, 家里, 用, 放
  own: 猫爱蹲在旁边看 | 得经常换水

花盆:
  is: home container ceramic decor common daily plastic
  brings: 土, 种, 阳台, 浇水, 孔, 掉下来, 绿植, 托盘, 多肉, 钥匙, 家里, 用, 放
  own: 底下有个洞 | 植物没了它还在

烟灰缸:
  is: home container smelly desk men small daily
  brings: 烟头, 掐, 弹, 茶几, 玻璃, 凶器, 倒, 缺口, 抽烟, 水晶, 家里, 用, 放
  own: 边上有几个小缺口 | 侦探剧里常当凶器

保险箱:
  is: password metal heavy protect container money openshut
  brings: 锁, 金条, 贵重, 撬, 转盘, 银行, 防盗, 房产证, 藏, 小偷, 家里, 用, 放
  own: 值钱的都往里放 | 等于告诉小偷在这儿

烧水壶:
  is: home heat water electric kitchen lid handle daily
  brings: 开水, 水垢, 跳, 咕嘟, 泡茶, 酒店, 烫, 沸腾, 蒸汽, 不锈钢, 家里, 用, 放
  own: 哪个不开提哪个 | 酒店里的不敢用

蒸笼:
  is: home cooking round kitchen lid traditional daily
  brings: 包子, 竹, 一屉, 热气, 叠, 馒头, 早茶, 夏天, 纱布, 闷, 家里, 用, 放
  own: 能一层层往上摞 | 夏天的城市像它

漏勺:
  is: home cooking kitchen handle metal held long daily
  brings: 捞, 火锅, 饺子, 孔, 沥水, 笊篱, 丸子, 秘密, 滤, 油, 家里, 用, 放
  own: 浑身是洞 | 藏不住话的人像它

苍蝇拍:
  is: home summer plastic handle held cheap lightweight daily
  brings: 打, 网格, 蚊子, 啪, 电, 挥, 虫, 赶, 瞄准, 落, 家里, 用, 放
  own: 一拿起它目标就消失 | 头上全是小格

鸡毛掸子:
  is: home clean long held retro childhood lightweight daily
  brings: 灰, 挨打, 妈妈, 扫, 家法, 柜顶, 羽, 竹竿, 屁股, 拂, 家里, 用, 放
  own: 倒着拿就是家法 | 本职是除灰

搓衣板:
  is: clean wood retro hard water daily
  brings: 跪, 洗衣服, 棱, 罚, 盆, 肥皂, 河边, 身材, 榴莲, 家里, 用, 放, 老公
  own: 如今主要用来跪 | 一道一道的棱

熨斗:
  is: home heat electric handle held appliance daily
  brings: 烫, 褶皱, 蒸汽, 衬衫, 平整, 糊, 挂烫, 裤线, 喷水, 板, 家里, 用, 放
  own: 专治各种皱 | 停久了会留个糊印

洗碗机:
  is: home appliance clean electric water handy
  brings: 解放双手, 餐具, 嵌入, 烘干, 消毒, 懒人, 省水, 摆, 凝珠, 家庭矛盾, 家里, 用, 放
  own: 饭后不用再猜拳 | 长辈总说不如手快

床垫:
  is: home bedroom square sleep soft
  brings: 弹簧, 乳胶, 席梦思, 软硬

扫帚:
  is: daily handle long floor tool clean home
  brings: 簸箕, 扫地, 值日, 女巫, 灰尘

簸箕:
  is: daily handle floor tool clean home
  brings: 装垃圾, 灰尘, 搭档, 铲

水桶:
  is: daily container plastic home water
  brings: 提水, 把手, 腰, 短板

纸巾:
  is: daily disposable soft clean
  brings: 擦嘴, 抽, 一包, 擦眼泪

香皂:
  is: daily foam clean home
  brings: 洗手, 滑, 泡沫, 舒肤佳

护发素:
  is: daily bathroom bottled fragrant hair
  brings: 顺滑, 发梢, 冲掉, 打结

洗衣粉:
  is: daily foam clean
  brings: 粉末, 一勺, 泡沫, 去污

水果刀:
  is: daily cut metal held
  brings: 削皮, 小巧, 折叠, 切

暖水瓶:
  is: daily water lid
  brings: 内胆, 打水, 木塞, 宿舍

电磁炉:
  is: appliance heat kitchen buttons electric home modern
  brings: 火锅, 没有明火, 平板, 加热

锄头:
  is: tool handle metal rural long
  brings: 种地, 除草, 农民, 刨, 日当午

镰刀:
  is: tool cut metal handle danger durable
  brings: 割麦, 弯, 收割, 死神

螺丝:
  is: repair metal common
  brings: 拧, 螺纹, 进厂, 固定

磁铁:
  is: hard small black
  brings: 吸, 南北极, 冰箱贴, 相斥

沙漏:
  is: time glass
  brings: 倒过来, 计时, 流逝, 细腰
