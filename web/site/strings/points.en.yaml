about: "Paste your points, one on each line, in the order {names}. They stay in your browser."
aboutTable: "Paste a table, and choose the column y to predict. Its other columns of numbers, up to {most}, are the features. It stays in your browser."
featureCount: "This figure takes from 1 to {most} columns of numbers besides y, and the table has {found}."
features: "The features are {names}."
worded: "Left out as text: {names}."
file: Or choose a CSV or xlsx file
class: class
use: Use these points
used: "The figure now shows your {n} points. Undo or Reset brings the sample back."
incomplete: "Rows left out for a missing value: {n}."
skipped: "Lines passed over as titles, notes or totals: {lines}."
coding: "Classes: {coding}."
fewColumns: Each point needs {n} values.
sameColumn: Choose a different column for each.
notNumbers: The column “{column}” holds text, where the figure needs numbers.
noRows: No row has all of these values.
manyRows: A figure takes at most {most} points. The lab takes larger data.
classCount: "This figure takes {n} classes, and the column “{column}” has {found}."
huge: Each number must be smaller than a thousand million. Use larger units.
atLine: "Line {line}: {cause}"
unread.several-tables: There is more than one table here. Give one at a time.
unread.mixed-column: The column “{column}” mixes numbers and text.
unread.ragged-columns: This line has more or fewer values than the others.
unread.ambiguous-number: A comma or a point could be the decimal mark, or could group thousands. Write numbers as 1234.5.
unread.no-rows: There are no points here yet.
unread.too-large: The table is too large for a figure.
unread.other: This could not be read as one plain table of UTF-8 text or xlsx. The lab can say why, and read it another way.
