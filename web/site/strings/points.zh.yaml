about: 粘贴你的数据，每行一个点，顺序为 {names}。数据不会离开浏览器。
aboutTable: 粘贴一张表格，并选出要预测的列 y。其余的数值列（至多 {most} 列）都用作特征。数据不会离开浏览器。
featureCount: 除 y 以外，这幅图需要 1 至 {most} 个数值列，而表中有 {found} 个。
features: 各特征依次为 {names}。
worded: 以下文本列未使用：{names}。
file: 或选择 CSV、xlsx 文件
class: 类别
use: 使用这些点
used: 图中现在是你的 {n} 个点。撤销或重置即可换回原来的样本。
incomplete: 有 {n} 行因含缺失值而略去。
skipped: 第 {lines} 行是标题、注释或合计，已跳过。
coding: 类别编号：{coding}。
fewColumns: 每个点需要 {n} 个值。
sameColumn: 请为每一项选择不同的列。
notNumbers: “{column}”列是文本，而图中需要数字。
noRows: 没有一行是完整的。
manyRows: 一幅图最多接受 {most} 个点。更大的数据请用实验室。
classCount: 这幅图处理 {n} 个类别，而“{column}”列有 {found} 个。
huge: 每个数的绝对值须小于十亿，请换用更大的单位。
atLine: 第 {line} 行：{cause}
unread.several-tables: 这里有不止一张表，请一次只给一张。
unread.mixed-column: “{column}”列中混有数字和文本。
unread.ragged-columns: 这一行的值比其他行多或少。
unread.ambiguous-number: 无法判断逗号或句点是小数点还是千位分隔符。请写成 1234.5 的形式。
unread.no-rows: 这里还没有数据点。
unread.too-large: 表格太大，图中放不下。
unread.other: 无法把它读成一张普通的表格（UTF-8 文本或 xlsx）。实验室可以指出原因，并换一种方式读取。
