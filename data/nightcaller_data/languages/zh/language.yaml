name: 中文
discord_locales: [zh-CN, zh-TW]
html_tag: zh-Hans
fallback: en
script:
  letters: \u3400-\u9fff
  spaced: false
