words: [村长, 镇长]
explained: 市长可以在发言阶段翻牌，之后一票算两票。
