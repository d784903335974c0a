医生:
  is: job medical uniform expert help hardwork person
  brings: 白大褂, 看病, 手术, 处方, 挂号, 字, 听诊器, 救死扶伤, 大夫, 门诊, 上班, 工作, 干活
  says: job=是份正经工作 | medical=看病时会见到 | uniform=上班得换工作服 | expert=得学好多年 | help=难受了会去找他 | hardwork=干这行挺累的 | person=说的是一类人
  own: 写的字没人认得 | 最怕他叹气 | 开口先问哪儿不舒服 | 脖子上挂着听诊器
护士:
  is: job medical uniform help hardwork person
  brings: 打针, 白衣天使, 输液, 夜班, 帽, 南丁格尔, 量体温, 病房, 换药, 扎, 上班, 工作, 干活
  says: job=是份正经工作 | medical=看病时会见到 | uniform=上班得换工作服 | help=有事可以喊她们 | hardwork=干这行挺累的 | person=说的是一类人
  own: 被叫作白衣天使 | 找血管是基本功 | 床头一按铃就来 | 南丁格尔是祖师奶奶
牙医:
  is: job medical mouth uniform expert scary person
  brings: 拔, 补, 钻, 张嘴, 智齿, 躺椅, 麻药, 贵, 漱口, 洗, 上班, 工作, 干活
  says: job=是份正经工作 | medical=看病时会见到 | mouth=干的活跟嘴有关 | uniform=上班得换工作服 | expert=得学好多年 | scary=好多人怕见他 | person=说的是一类人
  own: 让你张嘴还跟你聊天 | 手里的钻头最吓人 | 说疼就举手，举了也白举 | 隔一会儿就让你漱口
兽医:
  is: job expert uniform help hardwork person
  brings: 宠物, 猫狗, 绝育, 疫苗, 被咬, 动物, 驱虫, 牲口, 接生, 诊所, 上班, 工作, 干活
  says: job=是份正经工作 | expert=没专业知识干不了 | uniform=上班得换工作服 | help=着急时会去找他 | hardwork=干这行挺累的 | person=说的是一类人
  own: 病人都不会说话 | 上班常被抓被咬 | 公猫见了他要倒霉 | 在乡下还给牛接生
警察:
  is: job uniform help hero danger rules emergency person
  brings: 110, 抓, 小偷, 手铐, 破案, 叔叔, 派出所, 巡逻, 枪, 报案, 上班, 工作, 干活
  says: job=是份正经工作 | uniform=看制服就认得出 | help=有困难可以找他 | hero=是站在好人这边的 | danger=干这行有危险 | rules=特别讲纪律 | emergency=出了事先想到他 | person=说的是一类人
  own: 捡到钱要交给他 | 大人拿他吓小孩 | 腰上挂着一副银手镯 | 港片里叫阿Sir
交警:
  is: job uniform street rules outdoor hardwork help person
  brings: 罚单, 指挥, 酒驾, 路口, 贴条, 手势, 驾照, 哨, 扣分, 拦, 上班, 工作, 干活
  says: job=是份正经工作 | uniform=看制服就认得出 | street=出门常能碰到 | rules=专管不守规矩的 | outdoor=整天待在外面 | hardwork=干这行挺累的 | help=有困难可以找他 | person=说的是一类人
  own: 会让你吹一口气 | 站在路口打手势 | 先敬个礼再要你的本 | 爱往车窗上贴条
保安:
  is: job uniform common service person known
  brings: 小区, 巡逻, 登记, 大爷, 门卫, 对讲机, 业主, 岗亭, 你是谁, 上班, 工作, 干活, 门口
  says: job=是份正经工作 | uniform=看制服就认得出 | common=到哪都见得到 | service=算是服务行业 | person=说的是一类人 | known=我几乎天天见
  own: 爱问你是谁从哪来 | 号称少走几十年弯路 | 小区大门归他管 | 不少是上了岁数的大爷
消防员:
  is: job uniform danger hero emergency help person
  brings: 119, 灭火, 水枪, 云梯, 逆行, 救援, 马蜂窝, 红车, 蓝朋友, 滑杆, 上班, 工作, 干活
  says: job=是份正经工作 | uniform=看制服就认得出 | danger=干这行有危险 | hero=大家都很敬佩 | emergency=出了事先想到他 | help=有困难可以找他 | person=说的是一类人
  own: 别人往外跑他往里冲 | 还管摘马蜂窝 | 戒指卡手也找他们 | 铃一响顺着杆滑下去
军人:
  is: job uniform rules hero strong danger hardwork person
  brings: 当兵, 部队, 迷彩, 敬礼, 枪, 退伍, 站岗, 保家卫国, 阅兵, 被子, 上班, 工作, 干活
  says: job=也算一种职业 | uniform=看制服就认得出 | rules=特别讲纪律 | hero=大家都很敬佩 | strong=身体都很结实 | danger=干这行有危险 | hardwork=特别能吃苦 | person=我亲戚里就有
  own: 被子叠得像豆腐 | 站着就像一棵松 | 买票依法优先 | 退伍时戴着大红花
保镖:
  is: job strong fighter danger cool person
  brings: 墨镜, 黑西装, 贴身, 明星, 挡子弹, 耳麦, 雇主, 老板, 中南海, 护送, 上班, 工作, 干活
  says: job=是拿钱干活的 | strong=身体都很结实 | fighter=一般都挺能打 | danger=干这行有危险 | cool=看着挺酷的 | person=说的是一类人
  own: 黑西装加墨镜 | 寸步不离雇主 | 关键时刻得挡子弹 | 总用手按着耳麦
老师:
  is: job teach school classroom talker hardwork learn person known
  brings: 讲课, 作业, 粉笔, 园丁, 拖堂, 批改, 寒暑假, 黑板, 蜡烛, 提问, 上班, 工作, 干活
  says: job=是份正经工作 | teach=能教你不少东西 | school=学校里能见到 | classroom=常出现在教室 | talker=一天要说好多话 | hardwork=干这行挺累的 | learn=会操心你的学习 | person=说的是一类人 | known=谁都认识几个
  own: 总说再讲两分钟 | 被比作园丁 | 总说这是送分题 | 扔粉笔头特别准
班主任:
  is: job teach school classroom boss scary talker person
  brings: 后门, 窗户, 家长会, 最差一届, 没收, 座位, 班会, 谈话, 早恋, 请家长, 上班, 工作, 干活
  says: job=也算一份工作 | teach=能教你不少东西 | school=学校里能见到 | classroom=常出现在教室 | boss=手底下管着人 | scary=好多人怕见他 | talker=特别能念叨 | person=说的是一类人
  own: 常在后门窗口出现 | 说你们是最差的一届 | 动不动就要请家长 | 座位怎么排他说了算
教练:
  is: job teach gym expert boss person known
  brings: 训练, 驾校, 健身, 战术, 哨, 私教, 骂, 暂停, 学员, 安西, 上班, 工作, 干活
  says: job=是份正经工作 | teach=能指点你几招 | gym=健身房里常见 | expert=得有两把刷子 | boss=你得听他指挥 | person=说的是一类人 | known=很多人都接触过
  own: 驾校里的脾气最大 | 自己不上场 | 总说再来最后一个 | 球队输多了他先下课
校长:
  is: job school boss formal person known
  brings: 讲话, 开学典礼, 简单说两句, 办公室, 升旗, 毕业证, 领导, 视察, 一把手, 拨穗, 上班, 工作, 干活
  says: job=也算一个职位 | school=上学时能见到 | boss=手底下管着人 | formal=常在正式场合露面 | person=说的是一类人 | known=很多人都见过
  own: 简单讲两句就是一小时 | 毕业证上有他的章 | 开学典礼坐正中间 | 邓布利多就是干这个的
教授:
  is: job college teach expert clever learn talker person
  brings: 大学, 论文, 博导, 讲座, 职称, 研究, 白发, 学术, 课题, 专家, 上班, 工作, 干活
  says: job=是份体面工作 | college=大学里能见到 | teach=能指点你不少 | expert=得学好多年 | clever=脑子特别好使 | learn=一辈子都在学习 | talker=一讲能讲半天 | person=说的是一类人
  own: 手下带着研究生 | 是个很高的职称 | 前面常带个副字 | 发不出论文就当不上
快递员:
  is: job street hardwork service uniform outdoor person known
  brings: 包裹, 顺丰, 三轮, 签收, 驿站, 双十一, 小哥, 取件, 派送, 电话, 上班, 工作, 干活
  says: job=是份正经工作 | street=街上常能碰到 | hardwork=挣的是辛苦钱 | service=算是服务行业 | uniform=看衣服就认得出 | outdoor=整天在外面跑 | person=说的是一类人 | known=我几乎天天见
  own: 双十一最忙 | 总让你下楼取一下 | 三轮车上堆满箱子 | 常把东西放驿站
外卖员:
  is: job street hardwork service uniform outdoor person known fast
  brings: 美团, 饿了么, 骑手, 超时, 电动车, 黄, 好评, 小哥, 送餐, 头盔, 上班, 工作, 干活
  says: job=是份正经工作 | street=街上常能碰到 | hardwork=挣的是辛苦钱 | service=算是服务行业 | uniform=看衣服就认得出 | outdoor=整天风吹日晒 | person=说的是一类人 | known=我几乎天天见 | fast=来去都特别快
  own: 饭点最忙 | 总在跟倒计时赛跑 | 头盔上可能长耳朵 | 最怕汤洒了挨差评
厨师:
  is: job uniform skill hardwork person known
  brings: 炒菜, 颠勺, 高帽, 新东方, 刀工, 后厨, 米其林, 大勺, 饭店, 掌勺, 上班, 工作, 干活
  says: job=是份正经工作 | uniform=上班得换工作服 | skill=靠手艺吃饭 | hardwork=干这行挺累的 | person=说的是一类人 | known=生活里不少见
  own: 帽子越高越厉害 | 回家反而不想做饭 | 颠勺是基本功 | 据说脑袋大脖子粗
服务员:
  is: job service uniform hardwork common person
  brings: 点菜, 端盘子, 餐厅, 买单, 菜单, 小费, 欢迎光临, 倒水, 催菜, 小二, 上班, 工作, 干活
  says: job=是份正经工作 | service=专门招呼客人 | uniform=上班都穿得一样 | hardwork=挣的是辛苦钱 | common=到哪都见得到 | person=说的是一类人
  own: 一招手就过来 | 古时候叫小二 | 进门先问您几位 | 总说帮您催一下
收银员:
  is: job money service shopping person known
  brings: 扫码, 结账, 找零, 超市, 小票, 袋子, 柜台, 会员卡, 排队, 滴, 上班, 工作, 干活
  says: job=是份正经工作 | money=整天跟钱打交道 | service=算是服务行业 | shopping=买东西时会碰到 | person=说的是一类人 | known=我几乎天天见
  own: 每天过手很多钱都不是自己的 | 总问要不要袋子 | 一整天嘀嘀嘀扫码 | 快被自助机器取代了
司机:
  is: job skill service hardwork common person known
  brings: 开车, 方向盘, 老, 驾照, 师傅, 滴滴, 堵车, 货车, 代驾, 乘客, 上班, 工作, 干活
  says: job=是份正经工作 | skill=得练过才能干 | service=算是服务行业 | hardwork=挣的是辛苦钱 | common=到哪都见得到 | person=说的是一类人 | known=我几乎天天见
  own: 整天握着方向盘 | 上班不能沾酒 | 前面加个老就变味了 | 开口先问你尾号多少
飞行员:
  is: job uniform expert cool skill person
  brings: 机长, 驾驶舱, 视力, 起飞, 墨镜, 航班, 战斗机, 降落, 高薪, 广播, 上班, 工作, 干活
  says: job=是份体面工作 | uniform=看制服就认得出 | expert=得学好多年 | cool=看着特别帅 | skill=技术得过硬 | person=说的是一类人
  own: 视力要求特别高 | 办公室在云上面 | 有款墨镜以他命名 | 总在跟塔台通话
空姐:
  is: job uniform service female pretty trip person
  brings: 飞机, 乘务, 微笑, 餐车, 丝巾, 安全带, 鸡肉饭, 航班, 毛毯, 行李, 上班, 工作, 干活
  says: job=是份正经工作 | uniform=看制服就认得出 | service=算是服务行业 | female=说的都是女的 | pretty=一般都挺漂亮 | trip=出远门会碰到 | person=说的是一类人
  own: 问你要鸡肉还是牛肉 | 脖子上系条丝巾 | 提醒你收起小桌板 | 下班都拖着小箱子
宇航员:
  is: job space uniform expert hero danger person
  brings: 太空, 杨利伟, 失重, 火箭, 登月, 空间站, 神舟, 出舱, 头盔, 航天, 上班, 工作, 干活
  says: job=也算一种职业 | space=跟太空打交道 | uniform=有专门的衣服 | expert=得训练好多年 | hero=大家都很敬佩 | danger=干这行有危险 | person=说的是一类人
  own: 上班是飘着的 | 出一趟差全国直播 | 回来得让人抬着走 | 他的一小步很有名
导游:
  is: job trip talker service hardwork person
  brings: 小旗, 讲解, 旅行团, 购物, 喇叭, 景点, 集合, 大巴, 带队, 回扣, 上班, 工作, 干活
  says: job=是份正经工作 | trip=出远门会碰到 | talker=嘴皮子得利索 | service=算是服务行业 | hardwork=干这行挺累的 | person=说的是一类人
  own: 举着小旗走前面 | 总把人往店里带 | 一上大巴就数人头 | 同一个传说讲八百遍
律师:
  is: job talker expert formal rules clever help person
  brings: 官司, 辩护, 法庭, 函, 法考, 证据, 合同, 离婚, 咨询, 委托, 上班, 工作, 干活
  says: job=是份体面工作 | talker=嘴皮子得利索 | expert=得学好多年 | formal=总穿得很正式 | rules=规矩比谁都熟 | clever=脑子得好使 | help=遇上麻烦会找他 | person=说的是一类人
  own: 明星爱发他的函 | 聊天按小时收费 | 张口就是我的当事人 | 港剧里总喊反对
法官:
  is: job boss formal rules expert uniform person
  brings: 判, 锤, 法庭, 肃静, 公正, 开庭, 袍, 宣判, 被告, 狼人杀, 上班, 工作, 干活
  says: job=是份体面工作 | boss=说话很有分量 | formal=上班时特别严肃 | rules=一切按规矩来 | expert=得学好多年 | uniform=有专门的衣服 | person=说的是一类人
  own: 手里有把小锤 | 一句话定输赢 | 英国的要戴假发 | 狼人杀里喊天黑的
侦探:
  is: job clever brainy cool skill help person
  brings: 破案, 推理, 福尔摩斯, 柯南, 线索, 放大镜, 真相, 私家, 跟踪, 凶手, 上班, 工作, 干活
  says: job=也算一种职业 | clever=脑子特别好使 | brainy=干的活很费脑 | cool=看着挺酷的 | help=遇上麻烦会找他 | person=说的是一类人
  own: 走到哪哪出事 | 最后把大家叫到一起 | 标配是放大镜和烟斗 | 现实里多半在查外遇
记者:
  is: job camera talker hardwork tv person
  brings: 采访, 话筒, 新闻, 报道, 现场, 发布会, 狗仔, 稿, 提问, 战地, 上班, 工作, 干活
  says: job=是份正经工作 | camera=常跟镜头打交道 | talker=嘴皮子得利索 | hardwork=干这行挺累的 | tv=电视上常见 | person=说的是一类人
  own: 哪里出事往哪跑 | 追着别人问问题 | 台风天抱着树连线 | 号称无冕之王
主持人:
  is: job talker stage tv formal skill person
  brings: 话筒, 春晚, 何炅, 串场, 撒贝宁, 台词, 综艺, 报幕, 救场, 司仪, 上班, 工作, 干活
  says: job=是份正经工作 | talker=靠嘴皮子吃饭 | stage=常站在台上 | tv=电视上常见 | formal=总穿得很正式 | skill=得练过才能干 | person=撒贝宁就算一个
  own: 负责串场和救场 | 口播广告特别快 | 总说下面掌声有请 | 手里捏着几张词卡
歌手:
  is: job music stage fans skill tv person
  brings: 唱, 专辑, 演唱会, 麦克风, 高音, 周杰伦, 假唱, 嗓子, 单曲, 跑调, 上班, 工作, 干活
  says: job=也算一种职业 | music=离不开音乐 | stage=常站在台上 | fans=红了有很多人追 | skill=得有点真功夫 | tv=电视上常见 | person=说的是一类人
  own: 忘词就把话筒给观众 | 靠嗓子吃饭 | 最怕现场破音 | 出了专辑就开巡演
演员:
  is: job camera fans tv skill stage person
  brings: 拍戏, 演技, 角色, 台词, 影帝, 龙套, 片酬, 剧本, 替身, 薛之谦, 上班, 工作, 干活
  says: job=也算一种职业 | camera=常跟镜头打交道 | fans=红了有很多人追 | tv=电视上常见 | skill=得有点真功夫 | stage=常站在台上 | person=说的是一类人
  own: 总在过别人的人生 | 说哭就能哭 | 薛之谦有首同名歌 | 没戏份了叫领盒饭
导演:
  is: job camera boss create expert person
  brings: 拍电影, 咔, 张艺谋, 开机, 片场, 剧组, 选角, 监视器, 喇叭, 票房, 上班, 工作, 干活
  says: job=也算一种职业 | camera=常跟镜头打交道 | boss=大家都得听他的 | create=得有自己的想法 | expert=得特别懂行 | person=说的是一类人
  own: 一喊停全场都停 | 坐在监视器后面 | 总说很好再保一条 | 爱穿全是兜的马甲
模特:
  is: job pretty stage camera cool elegant person
  brings: 走秀, t台, 身材, 猫步, 时装, 长腿, 衣架, 维密, 摆拍, 面无表情, 上班, 工作, 干活
  says: job=也算一种职业 | pretty=外形都很出众 | stage=常站在台上 | camera=常跟镜头打交道 | cool=看着挺酷的 | elegant=一个个很有气质 | person=说的是一类人
  own: 走路也能挣钱 | 上班不许笑 | 橱窗里的是塑料的 | 同款我穿就不对味
主播:
  is: job online talker fans recent camera phone person
  brings: 直播, 带货, 打赏, 家人们, 上链接, 美颜, 榜一, 老铁, 连麦, 礼物, 上班, 工作, 干活
  says: job=也算一种职业 | online=断了网就干不了 | talker=一天要说好多话 | fans=红了有很多人追 | recent=这些年特别火 | camera=常跟镜头打交道 | phone=刷手机总能看到 | person=说的是一类人
  own: 管谁都叫家人 | 三二一上链接 | 最盼榜一大哥来 | 最怕美颜突然掉了
魔术师:
  is: job stage skill hand tv cool person
  brings: 刘谦, 变, 扑克, 鸽子, 礼帽, 奇迹, 托, 揭秘, 障眼法, 道具, 上班, 工作, 干活
  says: job=也算一种职业 | stage=常站在台上 | skill=得练好多年 | hand=手上功夫了得 | cool=看着挺酷的 | person=说的是一类人
  own: 明知被骗还鼓掌 | 帽子里能掏出活物 | 总让你见证奇迹 | 老被怀疑找了托
小丑:
  is: job funny stage colourful scary kids uniform person
  brings: 红鼻子, 马戏团, 气球, 扑克, 蝙蝠侠, 竟是我, 麦当劳, 油彩, 杂耍, 笑脸, 上班, 工作, 干活
  says: job=也算一种职业 | funny=专门逗人乐 | stage=常站在台上 | colourful=穿得花花绿绿 | scary=有人看了会怕 | kids=常跟孩子们玩 | uniform=看打扮就认得出 | person=说的是一类人
  own: 有个红鼻子 | 到头来竟是我自己 | 扑克牌里有两张 | 蝙蝠侠的死对头
画家:
  is: job create skill person art expert
  brings: 颜料, 梵高, 画笔, 写生, 展, 毕加索, 素描, 调色, 齐白石, 拍卖, 上班, 工作, 干活
  says: job=也算一种职业 | create=得靠灵感干活 | skill=得练好多年 | person=说的是一类人 | art=是搞艺术的 | expert=得有真功夫
  own: 常常死后才值钱 | 衣服上总沾着颜料 | 有位割了自己耳朵 | 常背着板子去写生
作家:
  is: job write create fans brainy person
  brings: 小说, 写书, 莫言, 稿费, 出版, 笔名, 催更, 余华, 签售, 码字, 上班, 工作, 干活
  says: job=也算一种职业 | write=整天跟文字打交道 | create=得靠灵感干活 | fans=红了有很多人追 | brainy=干的活很费脑 | person=说的是一类人
  own: 最怕被催稿 | 常用笔名 | 收入主要靠版税 | 余华就是干这个的
摄影师:
  is: job camera skill create person expert
  brings: 拍照, 相机, 镜头, 茄子, 修图, 婚纱, 快门, 构图, 看这里, 器材, 上班, 工作, 干活
  says: job=也算一种职业 | camera=常跟镜头打交道 | skill=靠技术吃饭 | create=得有自己的想法 | person=说的是一类人 | expert=得特别懂行
  own: 总让你笑一个 | 大合照里总没有他 | 为找角度能趴地上 | 一套装备能换辆车
设计师:
  is: job create computer office skill hardwork person
  brings: 甲方, 改稿, logo, 图纸, ps, 服装, 方案, 五彩斑斓的黑, 室内, 灵感, 上班, 工作, 干活
  says: job=是份正经工作 | create=得靠灵感干活 | computer=整天对着电脑 | office=多半坐办公室 | skill=靠技术吃饭 | hardwork=加班是常事 | person=说的是一类人
  own: 改十版又用回第一版 | 最怕甲方 | 被要求五彩斑斓的黑 | 最烦别人叫他美工
程序员:
  is: job computer office brainy hardwork expert modern person
  brings: 代码, bug, 秃, 格子衫, 996, 码农, 加班, 修电脑, 键盘, 35岁, 上班, 工作, 干活
  says: job=是份正经工作 | computer=整天对着电脑 | office=多半坐办公室 | brainy=干的活很费脑 | hardwork=加班是常事 | expert=没专业知识干不了 | modern=古代没这一行 | person=说的是一类人
  own: 总被叫去修电脑 | 发量常被调侃 | 格子衫是标配 | 三十五岁是道坎
科学家:
  is: job clever expert brainy person hardwork
  brings: 实验, 研究, 爱因斯坦, 诺贝尔, 发明, 白大褂, 牛顿, 论文, 理想, 发现, 上班, 工作, 干活
  says: job=也算一种职业 | clever=脑子特别好使 | expert=得读好多年书 | brainy=干的活很费脑 | person=说的是一类人 | hardwork=熬夜是常事
  own: 小时候都说想当 | 最高荣誉在瑞典领 | 整天泡在实验室 | 名字可能变成单位
会计:
  is: job money office measure expert person
  brings: 做账, 报销, 发票, 报表, 月底, 算盘, 财务, 审计, 借贷, 税, 上班, 工作, 干活
  says: job=是份正经工作 | money=整天跟钱打交道 | office=多半坐办公室 | measure=天天盯着数字 | expert=没专业知识干不了 | person=说的是一类人
  own: 差一分钱找一宿 | 月底最忙 | 发票贴不对就退给你 | 都说越老越吃香
销售:
  is: job talker money service hardwork social shopping person
  brings: 业绩, 提成, 客户, 推销, 打电话, 开单, 话术, 应酬, 指标, 冠军, 上班, 工作, 干活
  says: job=是份正经工作 | talker=靠嘴皮子吃饭 | money=三句话不离钱 | service=算是服务行业 | hardwork=干这行挺累的 | social=得会跟人打交道 | shopping=买东西时会碰到 | person=说的是一类人
  own: 收入全看提成 | 被挂电话是常事 | 月底拼命冲业绩 | 总说今天活动最后一天
中介:
  is: job talker money service social urban common person
  brings: 租房, 看房, 链家, 佣金, 二手房, 西装, 电动车, 房源, 差价, 黑, 上班, 工作, 干活
  says: job=是份正经工作 | talker=靠嘴皮子吃饭 | money=找他得花钱 | service=算是服务行业 | social=得会跟人打交道 | urban=大城市里特别多 | common=到哪都见得到 | person=说的是一类人
  own: 穿西装骑电动车 | 两头牵线收一笔 | 总说这套还有人在看 | 最怕客户跳单
客服:
  is: job service talker hardwork person help
  brings: 亲, 人工, 投诉, 退款, 转接, 机器人, 售后, 工号, 热线, 排队, 上班, 工作, 干活
  says: job=是份正经工作 | service=专门招呼买家 | talker=一天要说好多话 | hardwork=干这行挺受气 | person=说的是一类人 | help=有问题可以找他
  own: 开口就叫亲 | 想找个真的很难 | 总说这边帮您反馈 | 最后还求你打个分
秘书:
  is: job office formal indoor person known
  brings: 老板, 行程, 文件, 助理, 会议, 倒茶, 安排, 记录, 电话, 讲稿, 上班, 工作, 干活
  says: job=是份正经工作 | office=多半坐办公室 | formal=总穿得很正式 | indoor=基本在屋里干活 | person=说的是一类人 | known=很多公司都有
  own: 老板的行程都归其管 | 见领导先过这一关 | 领导的稿子常是他写 | 后面加个长官就大了
公务员:
  is: job office exam formal rules person
  brings: 铁饭碗, 考公, 上岸, 编制, 体制, 稳定, 申论, 机关, 材料, 丈母娘, 上班, 工作, 干活
  says: job=是份体面工作 | office=上班多在写材料 | exam=得考试才能当 | formal=穿得都挺正式 | rules=规矩特别多 | person=说的是一类人
  own: 考上叫上岸 | 长辈眼里最好的出路 | 山东人据说最爱当 | 得先刷行测和申论
理发师:
  is: job hair skill service person known
  brings: 托尼, 剪, 办卡, 总监, 烫染, 剪刀, 发型, 洗头, 推子, 造型, 上班, 工作, 干活
  says: job=是份正经工作 | hair=干的活在你头上 | skill=靠手艺吃饭 | service=算是服务行业 | person=说的是一类人 | known=隔一阵就得见
  own: 都有个英文名 | 听不懂什么叫一点点 | 聊着聊着就劝你办卡 | 店里人人都是总监
农民:
  is: job rural hardwork outdoor sweat ancient person
  brings: 种地, 锄头, 庄稼, 丰收, 伯伯, 田, 粮食, 草帽, 斗地主, 汗, 上班, 工作, 干活
  says: job=也算一种职业 | rural=乡下特别多 | hardwork=挣的是辛苦钱 | outdoor=整天风吹日晒 | sweat=干的是力气活 | ancient=古时候就有 | person=说的是一类人
  own: 靠天吃饭 | 牌桌上两个打一个 | 面朝黄土背朝天 | 课本里都叫他伯伯
渔夫:
  is: job water outdoor hardwork ancient sweat fairytale person
  brings: 打鱼, 网, 船, 出海, 帽, 金鱼, 得利, 蓑衣, 海, 晒网, 上班, 工作, 干活
  says: job=也算一种职业 | water=整天跟水打交道 | outdoor=整天风吹日晒 | hardwork=挣的是辛苦钱 | ancient=古时候就有 | sweat=干的是力气活 | fairytale=童话里常出现 | person=说的是一类人
  own: 鹬蚌相争他得利 | 有种帽子以他命名 | 闲了就补网晒网 | 桃花源是他发现的
清洁工:
  is: job clean hardwork uniform sweat common person
  brings: 扫地, 环卫, 橙色, 垃圾, 扫帚, 马路, 凌晨, 保洁, 落叶, 阿姨, 上班, 工作, 干活
  says: job=也算一种职业 | clean=有他们才干净 | hardwork=挣的是辛苦钱 | uniform=看衣服就认得出 | sweat=干的是力气活 | common=到哪都见得到 | person=说的是一类人
  own: 城市没醒就上班了 | 被叫作城市美容师 | 秋天落叶时最忙 | 常穿一身橙马甲
保姆:
  is: job service hardwork help person known
  brings: 阿姨, 带孩子, 做饭, 家政, 住家, 雇主, 月嫂, 照顾, 打扫, 车, 上班, 工作, 干活
  says: job=是份正经工作 | service=算是服务行业 | hardwork=挣的是辛苦钱 | help=能帮上不少忙 | person=说的是一类人 | known=生活里不少见
  own: 在别人家里上班 | 特别细的教程也这么叫 | 做饭带娃全包了 | 明星的车也叫这名
木匠:
  is: job skill ancient hardwork sweat person
  brings: 鲁班, 刨子, 锯, 家具, 榫卯, 墨斗, 木头, 打柜子, 师傅, 刨花, 上班, 工作, 干活
  says: job=也算一种职业 | skill=靠手艺吃饭 | ancient=古时候就有 | hardwork=挣的是辛苦钱 | sweat=干的是力气活 | person=说的是一类人
  own: 祖师爷是鲁班 | 耳朵上常夹支铅笔 | 脚底下全是刨花 | 明朝有个皇帝爱干这个
电工:
  is: job skill danger hardwork expert help person
  brings: 电线, 跳闸, 电笔, 接线, 绝缘, 电表, 零线, 维修, 爬杆, 证, 上班, 工作, 干活
  says: job=也算一种职业 | skill=靠技术吃饭 | danger=干这行有危险 | hardwork=挣的是辛苦钱 | expert=得考证才能干 | help=东西坏了会找他 | person=说的是一类人
  own: 跳闸了就找他 | 干活前先拉闸 | 随身的笔不能写字 | 套上脚扣就能爬杆
裁缝:
  is: job skill retro service indoor person
  brings: 缝纫机, 量, 布, 改裤脚, 针线, 定做, 剪刀, 皮尺, 旗袍, 衣服, 上班, 工作, 干活
  says: job=也算一种职业 | skill=靠手艺吃饭 | retro=听着有年代感 | service=算是服务行业 | indoor=基本在屋里干活 | person=说的是一类人
  own: 脖子上挂着软尺 | 裤子长了去找他 | 见面先量你三围 | 拿粉片在布上画线
运动员:
  is: job strong hardwork fans person expert
  brings: 训练, 金牌, 比赛, 退役, 冠军, 纪录, 领奖台, 伤病, 国家队, 体校, 上班, 工作, 干活
  says: job=也算一种职业 | strong=身体都很结实 | hardwork=特别能吃苦 | fans=出名了有人追 | person=说的是一类人 | expert=得从小开始练
  own: 退休特别早 | 最想站上最高的台子 | 赢了爱咬一口牌子 | 感冒药都不敢乱吃
裁判:
  is: job rules boss uniform expert formal person
  brings: 哨, 红牌, 黄牌, 犯规, 黑哨, 判罚, 公平, 打分, 回放, 吹, 上班, 工作, 干活
  says: job=也算一种职业 | rules=专管不守规矩的 | boss=大家都得听他的 | uniform=看衣服就认得出 | expert=得特别懂行 | formal=干活时很严肃 | person=说的是一类人
  own: 满场跑却不能得分 | 两边都骂他 | 嘴里总叼着哨 | 兜里一张红一张黄
翻译:
  is: job talker expert brainy help person
  brings: 外语, 同传, 英语, 口译, 字幕, 信达雅, 软件, 语言, 外交, 中文, 上班, 工作, 干活
  says: job=是份正经工作 | talker=靠嘴皮子吃饭 | expert=得学好多年 | brainy=干的活很费脑 | help=能帮上不少忙 | person=说的是一类人
  own: 把别人的话再说一遍 | 两边都得听他的 | 讲究信达雅 | 最怕对方突然念古诗
爸爸:
  is: relative male senior person close family
  brings: 父亲, 父爱, 背影, 严厉, 顶梁柱, 私房钱, 老头, 家, 亲, 过年, 如山, 甲方, 去哪儿
  says: relative=是自己家里人 | male=这位是男的 | senior=是我的长辈 | person=说的是一个人 | close=跟我特别亲 | family=全家福里有他
  own: 找他一般是问妈在哪 | 甲方也被这么叫 | 小时候骑过他脖子 | 有档节目问他去哪儿
妈妈:
  is: relative female senior person close family
  brings: 母亲, 唠叨, 做饭, 母爱, 世上只有, 生, 康乃馨, 催, 温柔, 家, 亲, 过年, 秋裤
  says: relative=是自己家里人 | female=这位是女的 | senior=是我的长辈 | person=说的是一个人 | close=跟我特别亲 | family=全家福里有她
  own: 东西只有她找得到 | 世上只有她好 | 有种冷叫她觉得你冷 | 小蝌蚪一直在找她
爷爷:
  is: relative male senior childhood person close family
  brings: 葫芦娃, 孙子, 胡子, 下棋, 拐杖, 白发, 祖父, 退休, 遛鸟, 茶, 家, 亲, 过年
  says: relative=是自己家里人 | male=这位是男的 | senior=是我的长辈 | childhood=小时候常带我玩 | person=说的是一个人 | close=跟我特别亲 | family=全家福里有他
  own: 葫芦娃天天喊 | 是爸爸也得听的人 | 我跟他一个姓 | 他管我叫大孙子
奶奶:
  is: relative female senior childhood person close family known
  brings: 孙子, 慈祥, 怕你饿, 白发, 祖母, 老花镜, 蒲扇, 毛衣, 老家, 太太, 家, 亲, 过年
  says: relative=是自己家里人 | female=这位是女的 | senior=是我的长辈 | childhood=小时候常带我玩 | person=说的是一个人 | close=跟我特别亲 | family=全家福里有她 | known=谁家都有这么一位
  own: 总觉得你没吃饱 | 爸爸管她叫妈 | 有种灰发色以她命名 | 作文里总被扶过马路
外婆:
  is: relative female senior childhood person close family fairytale
  brings: 姥姥, 澎湖湾, 桥, 小红帽, 暑假, 狼, 慈祥, 妈妈的妈妈, 菜, 摇, 家, 亲, 过年
  says: relative=是自己家里人 | female=这位是女的 | senior=是我的长辈 | childhood=小时候常带我玩 | person=说的是一个人 | close=跟我特别亲 | family=全家福里有她 | fairytale=童话里出现过
  own: 澎湖湾和她有关 | 被大灰狼冒充过 | 摇啊摇就摇到她的桥 | 北方人叫她姥姥
哥哥:
  is: relative male peer common person close family
  brings: 兄, 老大, 保护, 妹妹, 欧巴, 让着, 大, 偶像, 张国荣, 打架, 家, 亲, 过年
  says: relative=是自己家里人 | male=这位是男的 | peer=跟我是一辈的 | common=很多人都有 | person=说的是一个人 | close=跟我特别亲 | family=全家福里有他
  own: 粉丝也这么叫偶像 | 比我早来几年的男生 | 被欺负了就喊他来 | 张国荣被这么叫
姐姐:
  is: relative female peer common person close family
  brings: 弟弟, 血脉压制, 御, 小, 乘风破浪, 照顾, 长女, 大, 扶弟, 漂亮, 家, 亲, 过年
  says: relative=是自己家里人 | female=这位是女的 | peer=跟我是一辈的 | common=很多人都有 | person=说的是一个人 | close=跟我特别亲 | family=全家福里有她
  own: 对弟弟有血脉压制 | 有档节目让她们乘风破浪 | 叫这个比叫阿姨讨喜 | 我总捡她的旧衣服
弟弟:
  is: relative male peer young person close family
  brings: 小, 二胎, 跑腿, 跟屁虫, 姐姐, 老幺, 调皮, 臭, 年下, 家, 亲, 过年, 欠揍
  says: relative=是自己家里人 | male=这位是男的 | peer=跟我是一辈的 | young=年纪不算大 | person=说的是一个人 | close=跟我特别亲 | family=全家福里有他
  own: 生来就是跑腿的 | 说人不行也这么叫 | 都说打他要趁早 | 大雄没有，佩奇有
妹妹:
  is: relative female peer young person close family
  brings: 小, 可爱, 哥哥, 撒娇, 林, 坐船头, 二胎, 甜, 跟屁虫, 紫色, 家, 亲, 过年
  says: relative=是自己家里人 | female=这位是女的 | peer=跟我是一辈的 | young=年纪不算大 | person=说的是一个人 | close=跟我特别亲 | family=全家福里有她
  own: 歌里她坐船头 | 天上掉下来一个姓林的 | 她说紫色很有韵味 | 渣男总说她只是这个
舅舅:
  is: relative male senior person close family
  brings: 外甥, 正月, 剪头, 妈妈的兄弟, 娘家, 压岁钱, 二, 灯笼, 二郎神, 表哥, 家, 亲, 过年
  says: relative=是我家的亲戚 | male=这位是男的 | senior=是我的长辈 | person=说的是一个人 | close=跟我挺亲的 | family=过年聚餐能见到
  own: 正月理发他最紧张 | 是妈妈那边的 | 都说外甥长得像他 | 沉香管二郎神叫这个
叔叔:
  is: relative male senior common person family known
  brings: 爸爸的弟弟, 大, 侄子, 婶, 怪, 于勒, 蜀黍, 被叫老, 中年, 家, 亲, 过年, 警察
  says: relative=是我家的亲戚 | male=这位是男的 | senior=是我的长辈 | common=这称呼到处能用 | person=说的是一个人 | family=过年聚餐能见到 | known=谁都认识几个
  own: 被小孩这么叫很受伤 | 警察常被这么叫 | 比我爸小几岁 | 课文里那位叫于勒
姑姑:
  is: relative female senior person close family
  brings: 爸爸的姐妹, 小龙女, 过儿, 侄女, 表妹, 红包, 催婚, 娘家, 七大, 咕咕, 家, 亲, 过年
  says: relative=是我家的亲戚 | female=这位是女的 | senior=是我的长辈 | person=说的是一个人 | close=跟我挺亲的 | family=过年聚餐能见到
  own: 杨过总这么喊 | 是爸爸那边的女性 | 她的孩子是我表亲 | 宫里资深宫女也这么叫
婆婆:
  is: relative female senior wedding person family adult women
  brings: 儿媳, 媳, 矛盾, 老公的妈, 带孙子, 催生, 掉水里, 改口, 汤, 坐月子, 家, 亲, 过年
  says: relative=算是家里人 | female=这位是女的 | senior=是一位长辈 | wedding=成了家才会有 | person=说的是一个人 | family=过年聚餐能见到 | adult=小孩还轮不到有 | women=女生聊得比较多
  own: 和儿媳是千古难题 | 结了婚才有的妈 | 坐月子最容易跟她闹 | 心里总向着她儿子
丈母娘:
  is: relative female senior wedding person family adult
  brings: 女婿, 岳母, 彩礼, 买房, 越看越, 上门, 房价, 老婆的妈, 考验, 改口, 家, 亲, 过年
  says: relative=算是家里人 | female=这位是女的 | senior=是一位长辈 | wedding=成了家才会有 | person=说的是一个人 | family=过年聚餐能见到 | adult=小孩还轮不到有
  own: 看女婿越看越满意 | 据说推高了房价 | 彩礼多少常是她定 | 大年初二得去看她
老公:
  is: relative male couple wedding peer person close family
  brings: 丈夫, 先生, 私房钱, 结婚, 搓衣板, 国民, 另一半, 打呼, 工资卡, 孩子他爸, 家, 亲, 过年
  says: relative=是自己家里人 | male=这位是男的 | couple=是谈恋爱谈来的 | wedding=结了婚才算数 | peer=俩人一般是同辈 | person=说的是一个人 | close=关系特别亲 | family=全家福里有他
  own: 可能藏着私房钱 | 领了证的那位男士 | 追星女孩有好几个 | 古时候得叫夫君
老婆:
  is: relative female couple wedding peer person close family
  brings: 妻子, 媳妇, 饼, 太太, 领导, 怕, 结婚, 管钱, 另一半, 热炕头, 家, 亲, 过年
  says: relative=是自己家里人 | female=这位是女的 | couple=是谈恋爱谈来的 | wedding=结了婚才算数 | peer=俩人一般是同辈 | person=说的是一个人 | close=关系特别亲 | family=全家福里有她
  own: 有种饼里没有她 | 家里真正的领导 | 她和妈掉水里先救谁 | 工资卡得交给她
双胞胎:
  is: rare cute person close family known
  brings: 一模一样, 分不清, 同卵, 心灵感应, 孪生, 生日, 同款, 认错, 两个, 家, 亲, 过年, 龙凤
  says: rare=不是谁家都有 | cute=小时候特别可爱 | person=说的是一类人 | close=关系特别亲 | family=肯定是一家人 | known=我身边就有
  own: 老师总认错 | 生日是同一天 | 啥东西都得买两份 | 早几分钟就能当老大
婴儿:
  is: person young cute baby loud sleep
  brings: 哭, 奶, 尿布, 满月, 摇篮, 宝宝, 爬, 抱, 出生, 肥, 人, 关系, 认识
  says: person=说的是一类人 | young=年纪特别小 | cute=看着特别可爱 | baby=得有人整天带着 | loud=闹起来特别吵 | sleep=一天能睡好久
  own: 只会用哭来表达 | 吃了睡睡了吃 | 身上一股奶香 | 满一个月要摆酒
孕妇:
  is: person female baby common hardwork known
  brings: 肚子, 怀, 产检, 让座, 胎动, 吐, 预产期, 酸, 两个人, 人, 关系, 认识, 十月
  says: person=说的是一类人 | female=说的都是女的 | baby=跟小宝宝分不开 | common=一点都不稀奇 | hardwork=特别不容易 | known=我身边就有
  own: 一个人吃两个人补 | 上车有人让座 | 低头看不见脚 | 都爱猜她酸儿辣女
新娘:
  is: person female wedding pretty couple photo
  brings: 婚纱, 捧花, 盖头, 出嫁, 化妆, 接亲, 敬酒, 最美, 婚鞋, 哭, 人, 关系, 认识
  says: person=说的是一个人 | female=这位是女的 | wedding=婚礼上能见到 | pretty=打扮得很漂亮 | couple=正是最甜蜜的时候 | photo=大家都抢着合影
  own: 那天她最美 | 会往后扔一束花 | 以前要蒙红盖头 | 被爸爸挽着走进场
新郎:
  is: person male wedding couple formal adult
  brings: 西装, 接亲, 找鞋, 红包, 敬酒, 胸花, 堵门, 戒指, 官, 灌醉, 人, 关系, 认识
  says: person=说的是一个人 | male=这位是男的 | wedding=婚礼上能见到 | couple=正是最甜蜜的时候 | formal=穿得特别正式 | adult=小孩可当不了
  own: 进门得塞红包 | 那天要满屋找鞋 | 后面常加个官字 | 得把人一路抱上车
伴娘:
  is: person female wedding help social hardwork
  brings: 闺蜜, 堵门, 捧花, 未婚, 藏鞋, 礼服, 红包, 姐妹团, 挡酒, 绿叶, 人, 关系, 认识
  says: person=说的是一个人 | female=这位是女的 | wedding=婚礼上能见到 | help=是来帮忙的 | social=关系好才会找你 | hardwork=一天下来挺累
  own: 负责堵门藏鞋 | 不能比主角美 | 据说当多了嫁不出去 | 捧花多半落她手里
同桌:
  is: person school classroom peer close childhood learn common memory
  brings: 三八线, 橡皮, 抄作业, 老狼, 传纸条, 放哨, 座位, 胳膊, 借, 的你, 人, 关系, 认识
  says: person=说的是一个人 | school=学校里认识的 | classroom=在教室天天见 | peer=跟我差不多大 | close=跟我特别熟 | childhood=小时候就有 | learn=常一起学习 | common=几乎谁都有过 | memory=现在还常想起
  own: 中间画过一条线 | 老狼唱过 | 老师来了帮我放哨 | 总借我半块橡皮
室友:
  is: person college close peer common everyday social known memory
  brings: 宿舍, 带饭, 合租, 上铺, 打呼, 卧谈, 熄灯, 点名, 义父, 寝室, 人, 关系, 认识
  says: person=说的是一类人 | college=上大学都会有 | close=跟我特别熟 | peer=跟我差不多大 | common=很多人都有 | everyday=几乎天天见面 | social=处不好挺难受 | known=我身边就有 | memory=分开了还挺想
  own: 帮带饭就能当爹 | 睡一屋但不是家人 | 最怕摊上打呼噜的 | 熄灯后还能聊半宿
同事:
  is: person office everyday common social adult known
  brings: 工位, 八卦, 甩锅, 聚餐, 团建, 离职, 搭子, 摸鱼, 部门, 拼单, 人, 关系, 认识
  says: person=说的是一类人 | office=上班就能见到 | everyday=几乎天天见面 | common=很多人都有 | social=得注意处好关系 | adult=长大了才会有 | known=我身边就有
  own: 见得比家人还多 | 离职后就不联系了 | 彼此工资要保密 | 中午一起拼单点饭
邻居:
  is: person social common idiom known everyday
  brings: 隔壁, 楼上, 装修, 远亲, 串门, 对门, 借, 噪音, 孩子, 人, 关系, 认识, 老王
  says: person=说的是一类人 | social=得注意处好关系 | common=几乎谁都有 | idiom=老话里常提到 | known=我身边就有 | everyday=三天两头碰见
  own: 远亲不如他 | 只隔着一堵墙 | 据说多半姓王 | 孟母为他搬了三次家
闺蜜:
  is: person female close peer social known
  brings: 姐妹, 逛街, 八卦, 伴娘, 吐槽, 秘密, 塑料, 劝分, 下午茶, 人, 关系, 认识, 防火防盗
  says: person=说的是一类人 | female=说的都是女的 | close=关系特别亲 | peer=一般差不多大 | social=是处出来的交情 | known=很多人身边都有
  own: 总是劝你分手 | 聊天记录不能见人 | 上厕所都要手拉手 | 防火防盗还得防她
网友:
  is: person online social modern common youth
  brings: 见面, 奔现, 评论, 热心, 头像, 见光死, 沙雕, 群, 陌生, 键盘, 人, 关系, 认识
  says: person=说的是一类人 | online=是在线上认识的 | social=也算一种交情 | modern=古人可没有 | common=很多人都有 | youth=年轻人有得多
  own: 聊了几年没见过 | 见面容易见光死 | 只知道昵称和头像 | 新闻里总在热议
前任:
  is: person couple sad peer common memory
  brings: 分手, 复合, 拉黑, 旧情, 攻略, 回忆, 现任, 婚礼, 删, 体面, 人, 关系, 认识
  says: person=说的是一个人 | couple=跟我谈过感情 | sad=想起来不太好受 | peer=一般差不多大 | common=很多人都有 | memory=留下不少回忆
  own: 合格的应该像消失了 | 最好别在街上偶遇 | 多半躺在黑名单里 | 结婚请不请是个难题
初恋:
  is: person couple milestone peer memory anyone
  brings: 第一次, 白月光, 青涩, 难忘, 学生时代, 脸, 心动, 遗憾, 那些年, 纯, 人, 关系, 认识
  says: person=说的是一个人 | couple=跟我谈过感情 | milestone=算人生一件大事 | peer=一般差不多大 | memory=很难忘得掉 | anyone=大多数人都有过
  own: 一辈子只有一个 | 多半走不到最后 | 常被叫作白月光 | 那会儿牵个手都脸红
老板:
  is: person boss office money rich nervous adult known
  brings: 发工资, 画饼, 开会, 加班, 炒鱿鱼, 总, 创业, 娘, 资本家, 涨薪, 人, 关系, 认识
  says: person=说的是一类人 | boss=手底下管着人 | office=上班就能见到 | money=整天琢磨挣钱 | rich=一般不差钱 | nervous=见了他有点紧张 | adult=一般是大人当的 | known=我身边就有
  own: 最擅长画饼 | 他一来大家都很忙 | 我努力他就能换车 | 路边摊主也被这么叫
房东:
  is: person money rich urban common adult known
  brings: 收租, 押金, 涨价, 包租婆, 合同, 钥匙, 租客, 退房, 猫, 水电, 人, 关系, 认识
  says: person=说的是一类人 | money=找我多半是为钱 | rich=一般不差钱 | urban=大城市里特别多 | common=一点都不稀奇 | adult=长大了才打交道 | known=很多人都接触过
  own: 每月准时想起你 | 退押金时特别仔细 | 腰上挂一大串钥匙 | 最怕他说明年要涨
学霸:
  is: person clever exam learn school classroom known
  brings: 第一名, 满分, 没复习, 笔记, 清华, 别人家, 抄作业, 奖学金, 刷题, 卷, 人, 关系, 认识
  says: person=说的是一类人 | clever=脑子特别好使 | exam=一考试就显出来了 | learn=特别会念书 | school=校园里总有几个 | classroom=在教室能见到 | known=我身边就有
  own: 总说自己没考好 | 别人家的孩子 | 作业总被全班传着抄 | 九十八分还要叹气
班长:
  is: person school classroom boss learn common
  brings: 起立, 收作业, 记名字, 竞选, 干部, 纪律, 小报告, 同学会, 老, 点名, 人, 关系, 认识
  says: person=说的是一类人 | school=学校里能见到 | classroom=在教室天天见 | boss=多少能管点人 | learn=一般成绩不错
  own: 负责喊起立 | 老师不在他最大 | 自习课负责记名字 | 部队里也有这个职务
实习生:
  is: person office young hardwork common adult
  brings: 转正, 打杂, 新人, 复印, 证明, 补贴, 背锅, 带教, 工牌, 暑期, 人, 关系, 认识
  says: person=说的是一类人 | office=上班能见到 | young=年纪都不大 | hardwork=干得挺辛苦 | common=一点都不稀奇 | adult=小孩可当不了
  own: 天天盼着转正 | 出了事常说是他干的 | 打印跑腿全归他 | 就为盖个章开证明
明星:
  is: person famous fans tv rich stage pretty camera
  brings: 偶像, 热搜, 绯闻, 签名, 红毯, 代言, 塌房, 狗仔, 经纪人, 流量, 人, 关系, 认识
  says: person=说的是一类人 | famous=名气都不小 | fans=有很多人追 | tv=电视上常见 | rich=一般不差钱 | stage=常站在台上 | pretty=一般都挺好看 | camera=常跟镜头打交道
  own: 出门要捂严实 | 谈个恋爱都上热搜 | 最怕被狗仔盯上 | 出了丑闻叫塌房
网红:
  is: person online fans recent camera youth
  brings: 流量, 打卡, 带货, 滤镜, 博主, 抖音, 脸, 店, 爆火, 过气, 人, 关系, 认识
  says: person=说的是一类人 | online=上线就能刷到 | fans=有不少人关注 | recent=这些年才多起来 | camera=常跟镜头打交道 | youth=年轻人比较熟
  own: 火得快凉得也快 | 店名前加上它就要排队 | 最后都去带货了 | 有种脸型以此命名
粉丝:
  is: person youth crowd social common modern
  brings: 追星, 应援, 偶像, 接机, 打榜, 灯牌, 饭圈, 关注, 控评, 蒜蓉, 人, 关系, 认识
  says: person=说的是一类人 | youth=年轻人特别多 | crowd=一来就是一大群 | social=有自己的圈子 | modern=古代没这叫法 | common=一点都不稀奇
  own: 和一种吃的同名 | 会去机场接人 | 举着灯牌喊到嗓子哑 | 还分铁的和黑的
小偷:
  is: person villain night annoying money common
  brings: 扒手, 撬锁, 钱包, 警察, 贼, 三只手, 监控, 抓, 电瓶, 心虚, 人, 关系, 认识
  says: person=说的是一类人 | villain=不是什么好人 | night=爱在晚上出来 | annoying=谁碰上谁恼火 | money=就盯着你的钱 | common=以前挺常见的
  own: 被说有三只手 | 手机支付让他失业 | 最爱挤公交车 | 动手前要先踩点
骗子:
  is: person villain talker money annoying clever
  brings: 诈骗, 转账, 电话, 反诈, 上当, 中奖, 缅北, 套路, 冒充, 忽悠, 人, 关系, 认识
  says: person=说的是一类人 | villain=不是什么好人 | talker=特别能说会道 | money=就盯着你的钱 | annoying=谁碰上谁恼火 | clever=心眼特别多
  own: 总说你中奖了 | 专门有个软件防他 | 总想要你的验证码 | 让你转到安全账户
乞丐:
  is: person street money outdoor sad urban
  brings: 要饭, 碗, 丐帮, 流浪, 行行好, 天桥, 破衣, 洪七公, 施舍, 朱元璋, 人, 关系, 认识
  says: person=说的是一类人 | street=街上能碰到 | money=心里惦记着钱 | outdoor=整天待在外面 | sad=看着挺心酸 | urban=城里比较多
  own: 武侠里是第一大帮 | 朱元璋干过 | 面前摆着个破碗 | 最低配也叫这个版
间谍:
  is: person danger clever cool tv rare brainy
  brings: 卧底, 情报, 007, 特工, 潜伏, 暗号, 伪装, 窃听, 双面, 身份, 人, 关系, 认识
  says: person=说的是一类人 | danger=干这行有危险 | clever=脑子特别好使 | cool=电影里都很酷 | tv=电视剧里常见 | rare=平时很难碰上 | brainy=干的活很费脑
  own: 最怕身份暴露 | 接头要对暗号 | 护照有好几本 | 举报一个能拿五十万
海盗:
  is: person sea villain danger fierce tv ancient fighter
  brings: 船, 眼罩, 骷髅旗, 宝藏, 加勒比, 钩子, 杰克, 索马里, 鹦鹉, 抢, 人, 关系, 认识
  says: person=说的是一类人 | sea=常年漂在水上 | villain=不是什么好人 | danger=碰上了很危险 | fierce=一个个都很凶 | tv=电视里见过 | ancient=古时候就有 | fighter=一般都挺能打
  own: 常戴一只眼罩 | 旗子上画着骷髅 | 加勒比的最出名 | 游乐场有他们的船
和尚:
  is: person faith male uniform rules ancient
  brings: 光头, 寺庙, 念经, 木鱼, 吃素, 袈裟, 挑水, 施主, 少林, 撞钟, 人, 关系, 认识
  says: person=说的是一类人 | faith=是有信仰的人 | male=说的都是男的 | uniform=看打扮就认得出 | rules=要守的规矩很多 | ancient=古时候就有
  own: 三个就没水喝 | 管你叫施主 | 当一天就撞一天钟 | 从来不用买梳子
道士:
  is: person faith uniform chinese ancient rules
  brings: 符, 捉鬼, 武当, 拂尘, 桃木剑, 炼丹, 林正英, 下山, 八卦, 贫道, 人, 关系, 认识
  says: person=说的是一类人 | faith=是有信仰的人 | uniform=看打扮就认得出 | chinese=是中国土生土长的 | ancient=古时候就有 | rules=要守的规矩不少
  own: 电影里专治僵尸 | 会画符 | 武当山上特别多 | 手里常拿把拂尘
皇帝:
  is: person royal boss ancient rich male tv famous
  brings: 朕, 龙袍, 后宫, 圣旨, 万岁, 登基, 上朝, 玉玺, 新装, 驾崩, 人, 关系, 认识
  says: person=说的是一类人 | royal=是住在宫里的 | boss=大家都得听他的 | ancient=古时候才有 | rich=肯定不差钱 | male=基本都是男的 | tv=古装剧里常见 | famous=好些都很有名
  own: 有个专用的自称 | 有件新衣谁也看不见 | 晚上还得翻牌子 | 人人喊他万岁
太监:
  is: person royal ancient tv rules uniform
  brings: 公公, 奴才, 宫里, 尖嗓, 李莲英, 传旨, 拂尘, 净身, 东厂, 烂尾, 人, 关系, 认识
  says: person=说的是一类人 | royal=是住在宫里的 | ancient=古时候才有 | tv=古装剧里常见 | rules=要守的规矩很多 | uniform=看打扮就认得出
  own: 主子不急他急 | 小说没写完也这么叫 | 说话嗓子尖尖的 | 念圣旨归他管
幼师:
  is: job teach kids hardwork person known
  brings: 幼儿园, 哄, 儿歌, 手工, 小朋友, 跳舞, 午睡, 耐心, 小红花, 叠词, 上班, 工作, 干活
  says: job=是份正经工作 | teach=能教人不少东西 | kids=小朋友跟她很熟 | hardwork=干这行挺累的 | person=说的是一类人 | known=生活里不少见
  own: 说话爱用叠词 | 唱跳画样样都得会 | 还得哄一屋子人午睡 | 手里管着小红花
化妆师:
  is: job looks skill service person expert
  brings: 新娘, 跟妆, 刷子, 剧组, 粉底, 造型, 换头, 补妆, 箱子, 明星, 上班, 工作, 干活
  says: job=是份正经工作 | looks=能让你变好看 | skill=靠手艺吃饭 | service=算是服务行业 | person=说的是一类人 | expert=得专门学过
  own: 在别人脸上作画 | 新娘凌晨就得见 | 箱子里全是刷子 | 总让你眼睛往上看
救生员:
  is: job water help emergency summer person
  brings: 泳池, 高椅, 哨, 溺水, 海滩, 圈, 人工呼吸, 盯, 红短裤, 捞, 上班, 工作, 干活
  says: job=是份正经工作 | water=整天跟水打交道 | help=有危险可以喊他 | emergency=出了事得靠他 | summer=夏天特别忙 | person=说的是一类人
  own: 坐在高椅子上发呆 | 最好一天都不下水 | 见人在池边跑就吹哨 | 上班只穿条短裤
饲养员:
  is: job hardwork expert sweat person known
  brings: 动物园, 熊猫, 喂, 奶爸, 铲屎, 笼舍, 竹子, 抱腿, 投食, 照顾, 上班, 工作, 干活
  says: job=是份正经工作 | hardwork=干这行挺累的 | expert=得特别懂行 | sweat=不少是力气活 | person=说的是一类人 | known=很多人都见过
  own: 有的天天被熊猫抱腿 | 伺候的都不是人 | 一拎桶出来就被围住 | 常被叫奶爸奶妈
心理医生:
  is: job medical expert help person talker
  brings: 咨询, 倾听, 抑郁, 催眠, 沙发, 童年, 按小时, 开导, 情绪, 保密, 上班, 工作, 干活
  says: job=是份正经工作 | medical=也是给人看病的 | expert=得学好多年 | help=难受了会去找他 | person=说的是一类人 | talker=特别会聊天
  own: 主要工作是听 | 爱问你小时候 | 电影里都会催眠 | 总问你当时什么感受
工程师:
  is: job expert brainy hardwork person skill
  brings: 图纸, 技术, 安全帽, 理工, 项目, 设计, 机械, 高级, 调试, 攻城狮, 上班, 工作, 干活
  says: job=是份体面的职业 | expert=得学好多年 | brainy=干的活很费脑 | hardwork=加班是常事 | person=说的是一类人 | skill=靠技术吃饭
  own: 谐音是一种狮子 | 整天跟图纸和技术打交道 | 职称分初级中级高级 | 下现场要戴白安全帽
编剧:
  is: job write create hardwork person skill
  brings: 剧本, 台词, 改稿, 狗血, 寄刀片, 结局, 署名, 情节, 烂尾, 故事, 上班, 工作, 干活
  says: job=也算一种职业 | write=整天跟文字打交道 | create=得靠灵感干活 | hardwork=熬夜是常事 | person=说的是一类人 | skill=得有点真功夫
  own: 观众想给他寄刀片 | 角色生死他说了算 | 结局烂了都骂他 | 新闻离奇得他都不敢写
配音演员:
  is: job skill talker indoor person expert
  brings: 声优, 录音棚, 动画, 对口型, 声线, 幕后, 台词, 译制, 话筒, 模仿, 上班, 工作, 干活
  says: job=也算一种职业 | skill=得练好多年 | talker=靠嘴皮子吃饭 | indoor=基本在屋里干活 | person=说的是一类人 | expert=得专门学过
  own: 只闻其声不见其人 | 一个人能当好几个 | 得盯着画面对口型 | 日本那边叫声优
矿工:
  is: job danger sweat hardwork uniform person
  brings: 煤, 头灯, 下井, 挖, 黄金, 塌方, 瓦斯, 黑脸, 镐, 安全帽, 上班, 工作, 干活
  says: job=也算一种职业 | danger=干这行有危险 | sweat=干的是力气活 | hardwork=挣的是辛苦钱 | uniform=有专门的衣服 | person=说的是一类人
  own: 头顶一盏灯 | 下班时只剩牙是白的 | 上班在地下几百米 | 有个小游戏里抓黄金
船长:
  is: job sea boss uniform expert water person
  brings: 舵, 航海, 杰克, 水手, 甲板, 帽子, 弃, 大副, 望远镜, 海盗, 上班, 工作, 干活
  says: job=也算一种职业 | sea=常年跟海打交道 | boss=大家都得听他的 | uniform=看制服就认得出 | expert=得特别有经验 | water=一上班就在水上 | person=说的是一类人
  own: 出事要最后一个走 | 手下有大副 | 有一位叫杰克 | 会下令左满舵
城管:
  is: job street uniform rules urban outdoor person
  brings: 小贩, 摆摊, 跑, 没收, 占道, 市容, 巡逻, 执法, 三轮, 来了, 上班, 工作, 干活
  says: job=是份正经工作 | street=街上能碰到 | uniform=看制服就认得出 | rules=专盯不守规矩的 | urban=市区里常见 | outdoor=整天在外面转 | person=说的是一类人
  own: 小贩见了就收摊 | 负责市容 | 最见不得占道经营 | 常被调侃战斗力强
公主:
  is: person female royal rich fairytale pretty tv
  brings: 王子, 城堡, 裙子, 病, 抱, 迪士尼, 皇冠, 和亲, 格格, 请上车, 人, 身份, 故事
  says: person=说的是一类人 | female=说的都是女的 | royal=是住在宫里的 | rich=肯定不差钱 | fairytale=童话里常出现 | pretty=故事里都很漂亮 | tv=电视里常见
  own: 有种病以她命名 | 总在等人来救 | 有种抱法以她命名 | 古时候常被送去和亲
王子:
  is: person male royal rich fairytale tv
  brings: 白马, 公主, 青蛙, 小, 继承, 城堡, 吻, 殿下, 复仇, 网球, 人, 身份, 故事
  says: person=说的是一类人 | male=说的都是男的 | royal=是住在宫里的 | rich=肯定不差钱 | fairytale=童话里常出现 | tv=电视里常见
  own: 标配一匹白马 | 可能是青蛙变的 | 亲一口就能把人叫醒 | 哈姆雷特就是一位
皇后:
  is: person female royal rich boss tv ancient
  brings: 后宫, 娘娘, 母仪天下, 凤, 正宫, 魔镜, 宫斗, 废, 乐队, 臣妾, 人, 身份, 故事
  says: person=说的是一类人 | female=说的都是女的 | royal=是住在宫里的 | rich=肯定不差钱 | boss=手底下管着人 | tv=古装剧里常见 | ancient=古时候就有
  own: 讲究母仪天下 | 六宫都归她管 | 喊过臣妾做不到啊 | 国际象棋里最能打
将军:
  is: person boss fighter ancient tv uniform
  brings: 打仗, 盔甲, 士兵, 象棋, 肚, 元帅, 出征, 兵符, 战马, 令, 人, 身份, 故事
  says: person=说的是一类人 | boss=手底下管着人 | fighter=一般都挺能打 | ancient=古时候就有 | tv=古装剧里常见 | uniform=看打扮就认得出
  own: 下棋时会喊 | 不想当他的不是好兵 | 有种肚子以他命名 | 调兵得拿着虎符
刺客:
  is: person danger fighter ancient tv night cool
  brings: 荆轲, 暗杀, 匕首, 蒙面, 雪糕, 信条, 护驾, 屋顶, 潜行, 伍六七, 人, 身份, 故事
  says: person=说的是一类人 | danger=碰上了很危险 | fighter=一般都挺能打 | ancient=古时候就有 | tv=古装剧里常见 | night=爱在晚上出来 | cool=看着挺酷的
  own: 一出现就有人喊护驾 | 冰柜里也藏着 | 有位把刀藏在地图里 | 游戏里专切后排
忍者:
  is: person japan fighter cool night skill ancient
  brings: 火影, 飞镖, 蒙面, 分身, 结印, 水果, 烟雾, 手里剑, 隐身, 人, 身份, 故事, 神龟
  says: person=说的是一类人 | japan=是日本那边的 | fighter=一般都挺能打 | cool=看着挺酷的 | night=爱在晚上出来 | ancient=古时候就有
  own: 扔个烟雾弹就没影 | 有四只龟也是 | 放招之前先结印 | 有个游戏里专切水果
伴郎:
  is: person male wedding help social formal
  brings: 兄弟, 接亲, 挡酒, 红包, 堵门, 俯卧撑, 西装, 戒指, 整, 未婚, 人, 身份, 故事
  says: person=说的是一个人 | male=这位是男的 | wedding=婚礼上能见到 | help=是来帮忙的 | social=关系好才会找你 | formal=穿得特别正式
  own: 接亲时替人受罪 | 主要任务是挡酒 | 一般找没成家的哥们 | 不能比主角还帅
熊孩子:
  is: person young annoying loud known common newyear
  brings: 捣乱, 家长, 高铁, 尖叫, 还小, 闯祸, 欠揍, 调皮, 亲戚, 人, 身份, 故事, 手办
  says: person=说的是一类人 | young=年纪都不大 | annoying=谁碰上谁头疼 | loud=闹起来特别吵 | known=我身边就有 | common=到哪都见得到 | newyear=过年最容易碰上
  own: 家长总说他还小 | 手办的天敌 | 高铁上总踢我椅背 | 爱把电梯全按亮
学渣:
  is: person school exam classroom known schooldays common
  brings: 倒数, 抄作业, 不及格, 后排, 蒙, 睡觉, 逆袭, 挂科, 请家长, 裸考, 人, 身份, 故事
  says: person=说的是一类人 | school=校园里总有几个 | exam=一考试就显出来了 | classroom=在教室能见到 | known=我身边就有 | schooldays=念书那会儿很熟 | common=一点都不稀奇
  own: 选择题全靠蒙 | 稳坐最后一排 | 最怕开家长会 | 六十分就谢天谢地
吃货:
  is: person known common youth mouth dine
  brings: 美食, 馋, 探店, 减肥, 零食, 胃, 干饭, 好吃, 胖, 舌尖, 人, 身份, 故事
  says: person=说的是一类人 | known=我身边就有 | common=一点都不稀奇 | youth=年轻人爱这么自称 | mouth=嘴基本闲不住 | dine=动不动就饿
  own: 没有一顿解决不了的事 | 旅游只为那张嘴 | 减肥永远从明天开始 | 甜品装在另一个胃
游客:
  is: person trip common outdoor known street
  brings: 景点, 拍照, 跟团, 打卡, 宰, 外地, 登录, 纪念品, 导游, 到此一游, 人, 身份, 故事
  says: person=说的是一类人 | trip=出远门常碰到 | common=一点都不稀奇 | outdoor=整天在外面转 | known=谁都当过这个 | street=街上能碰到
  own: 上车睡觉下车拍照 | 不注册就是这个身份 | 专去本地人不去的街 | 一不小心就被宰
学生:
  is: person school classroom learn common young
  brings: 上课, 作业, 校服, 考试
  says: person=说的是一类人 | school=校园里到处都是 | classroom=整天待在教室 | learn=主要任务是念书 | common=到哪都见得到 | young=年纪都不大
  own: 买票能打折 | 一年有两个长假
同学:
  is: person peer close common memory
  brings: 一个班, 毕业, 聚会, 一起上课
  says: person=说的是一类人 | peer=跟我差不多大 | close=跟我挺熟的 | common=几乎谁都有 | memory=留下不少回忆
  own: 多年不见一来就借钱 | 毕业照上全是他们
朋友:
  is: person social close peer
  brings: 交情, 一起玩, 义气, 圈
  says: person=说的是一类人 | social=是处出来的交情 | close=跟我挺熟的 | peer=一般差不多大
  own: 多一个就多条路 | 周华健唱过一首
男朋友:
  is: couple peer person
  brings: 恋爱, 约会, 哄, 对象
  says: couple=是谈恋爱谈来的 | peer=一般差不多大 | person=说的是一个人
  own: 只会说多喝热水 | 逛街时负责拎包
女朋友:
  is: couple peer person
  brings: 恋爱, 约会, 哄, 对象
  says: couple=是谈恋爱谈来的 | peer=一般差不多大 | person=说的是一个人
  own: 她说没事就是有事 | 口红色号千万别送错
外公:
  is: relative male senior person close family
  brings: 妈妈的爸爸, 姥爷, 疼, 老人
  says: relative=是自己家里人 | male=这位是男的 | senior=是我的长辈 | person=说的是一个人 | close=跟我特别亲 | family=全家福里有他
  own: 我妈跟他一个姓 | 北方人叫他姥爷
阿姨:
  is: female senior common person known women
  brings: 中年, 称呼, 食堂, 打饭
  says: female=说的都是女的 | senior=算是我的长辈 | common=这称呼到处能用 | person=说的是一类人 | known=谁都认识几个 | women=女生对这词很敏感
  own: 食堂打饭的都这么叫 | 跟我妈差不多岁数
经理:
  is: person office
  brings: 管理, 部门, 开会, 大堂
  says: person=说的是一类人 | office=上班能见到
  own: 投诉时都喊他出来 | 前面加个总就升了
建筑师:
  is: job computer hardwork person
  brings: 图纸, 楼房, 结构, 模型
  says: job=是份体面工作 | computer=整天对着电脑 | hardwork=加班是常事 | person=说的是一类人
  own: 作品能让人住进去 | 贝聿铭就是一位
诗人:
  is: job create art solo person
  brings: 押韵, 浪漫, 李白, 远方
  says: job=也算一种职业 | create=得靠灵感干活 | art=身上有股文艺气 | solo=自己待着就能干 | person=海子就算一位
  own: 唐朝出得最多 | 一看月亮就想家
邮递员:
  is: job street hardwork service uniform outdoor person
  brings: 送信, 绿色, 报纸, 自行车
  says: job=是份正经工作 | street=街上能碰到 | hardwork=挣的是辛苦钱 | service=算是服务行业 | uniform=看衣服就认得出 | outdoor=整天在外面跑 | person=说的是一类人
  own: 以前骑辆绿自行车 | 录取通知书是他送
猎人:
  is: job outdoor hardwork ancient sweat person
  brings: 枪, 打猎, 森林, 陷阱
  says: job=也算一种职业 | outdoor=整天在野外转 | hardwork=干这行挺累的 | ancient=古时候就有 | sweat=特别费体力 | person=小红帽里就有一位
  own: 狐狸再狡猾也斗不过他 | 桌游里死了能带走一个
强盗:
  is: person villain
  brings: 抢劫, 拦路, 蒙面, 土匪, 四十
  says: person=说的是一类人 | villain=不是什么好人
  own: 张口就要买路财 | 阿里巴巴碰上四十个
侠客:
  is: person fighter ancient cool skill
  brings: 江湖, 武功, 剑, 劫富济贫, 金庸
  says: person=说的是一类人 | fighter=一般都挺能打 | ancient=古时候才有 | cool=看着特别帅
  own: 路见不平就拔刀 | 进店先要二斤牛肉
国王:
  is: person royal ancient rich male
  brings: 王冠, 宝座, 统治, 城堡
  says: person=说的是一类人 | royal=是住在宫里的 | ancient=古时候就有 | rich=肯定不差钱 | male=说的都是男的
  own: 扑克里的K就是他 | 戴着金冠拿着权杖
