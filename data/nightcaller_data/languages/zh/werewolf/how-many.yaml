# How many suspects a question asks for. The first pattern that is found counts; with none, it is one.
three: '(?<!第)[三3]\s*[个個只头頭狼]|前三'
two: '(?<!第)[两兩二2]\s*[个個只头頭狼]|俩|倆|前[两兩二]'
next: '第二|[还還]有[谁誰]|[还還][怀懷]疑|除了|另[一外]|其次|其他|[队隊]友|同伙|下一'
all: '狼坑|排[个個一]|哪[几幾些]|都[有是][谁誰]|狼[队隊]|[几幾][个個]狼'
