# Undercover's jargon: a term's forms, in lower case, and what an AI seat says that it means.
描述: 描述就是用一句话形容自己的词，但不能把词说出来。
平民词: 平民词就是多数人拿到的那个词。
卧底词: 卧底词就是卧底拿到的词，和平民词很像但不一样。
爆词 | 漏词: 爆词就是把自己的词说出来，或者描述得太明显。
