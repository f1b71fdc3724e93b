query: 输入要查找的词
found: 最相关的 {n} 个页面
notFound: 没有页面提到这个词。
