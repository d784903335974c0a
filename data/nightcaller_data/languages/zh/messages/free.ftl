brain-free = free：大模型知道自己的身份、自由发言，所以可能被套出话来
reason-free-choice = 这是大模型自己做的选择。
refusal-free-by-default = `free` 可能被玩家套出身份，所以不能设为默认。想用的话，请在添加 AI 时单独指定。
