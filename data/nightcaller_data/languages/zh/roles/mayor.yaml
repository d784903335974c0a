words: [村长, 镇长]
explained: 市长可以在发言阶段翻牌，之后一票算两票。
questions:
- about: 警长|警徽
  answer: 市长翻牌后再拿警徽，算2.5票。
