import json

from nightcaller.reports.review import Line
from scripts.chat_length import cut_to_chat


def test_a_speech_keeps_its_claim_check_and_call_before_its_opinions():
    speech = "我觉得3号是好人，4号有点可疑。我是预言家，昨晚验了1号，是狼人。今天大家投1号。"
    events = [
        {"type": "night", "kill": 5},
        {"type": "speech", "seat": 2, "text": speech},
        {"type": "speech", "seat": 3, "text": "大家好，今天天气不错。"},
    ]
    roles = {"1": "werewolf", "2": "seer", "3": "villager", "4": "villager", "5": "villager"}
    cut = cut_to_chat(Line(1, json.dumps({"roles": roles, "events": events}))).data()
    assert [event["text"] for event in cut["events"][1:]] == ["我是预言家，1号查杀，投1号", "过"]
