role-wild-child = Wild Child
role-wild-child-does = On the first night you choose another player as your model. While your model lives you are a villager; when they die, you become a werewolf and join the pack.
