werewolf-reason-model-choice = the model chose this
