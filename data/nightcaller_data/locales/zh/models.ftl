werewolf-reason-model-choice = 由模型做出的选择
