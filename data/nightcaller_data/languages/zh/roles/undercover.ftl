role-undercover = 卧底
role-undercover-does = 你的词和别人略有不同，但没人告诉你。尽早察觉，混进去。
undercover-side-undercover = 卧底
