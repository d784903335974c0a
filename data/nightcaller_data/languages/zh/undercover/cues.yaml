# Patterns for hearing humans.
question: 为什么|为啥|什么意思|啥意思|解释|吗|是不是
idle: 如果|要是|假如|万一|上轮投|上一轮投|下一?轮|投了
denial: 不(?!错|好意思)|(?<!特)别(?!人|的)|没(?!问题|毛病)
vote: 投|票(?!型)|(?<![看听说得露猜])出(?![来现])|淘汰|送走
misfit: 不对劲?|不太对|对不上|不一样|不搭|不符合?|不沾边
suspect: 卧底|白板|可疑|怀疑|嫌疑|有问题|怪|划水|太水|模糊|露馅|就是你
trust: 相信|信|平民|好人|自己人|没问题|没毛病|一样|靠谱
# What follows the name of whoever is spoken to.
address: 你
teasing: 太(明显|直白|具体|直接)|爆词|把词都?(说|送|报)
