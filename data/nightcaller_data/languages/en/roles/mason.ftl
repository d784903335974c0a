role-mason = Mason
role-mason-does = You are a villager who knows the other Masons, as they know you. You have no private chat.
