<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-written. -->
<TS version="2.1" language="zh_CN">
<context>
<name>LSE</name>
<message>
  <source>(empty)</source>
  <translation>（空）</translation>
</message>
<message>
  <source>1 review</source>
  <translation>1 条评论</translation>
</message>
<message>
  <source>A different mix of reviews by {column} accounts for {mix} stars. Like for like, the change is {within}.</source>
  <translation>其中 {mix} 星来自「{column}」构成的变化。按相同构成比较，变化为 {within} 星。</translation>
</message>
<message>
  <source>A grey cell has fewer than {count} reviews, and is not judged.</source>
  <translation>灰色格子的评论少于 {count} 条，不作判断。</translation>
</message>
<message>
  <source>A group or period stands out only if the difference is large enough to matter and unlikely to be chance, allowing for the number of comparisons (a false discovery rate of {rate}).</source>
  <translation>只有差异大到值得关注，并且在考虑比较次数之后仍不太可能出于偶然（错误发现率 {rate}），分组或时段才算明显不同。</translation>
</message>
<message>
  <source>A hollow point has fewer than {count} reviews, and is not judged.</source>
  <translation>空心点的评论少于 {count} 条，不作判断。</translation>
</message>
<message>
  <source>A model labelled each sentence with its aspects and its sentiment, and the analyst's corrections were laid over that. Some labels will be wrong. Every count is a number of reviews.</source>
  <translation>每个句子的方面和情感由模型标注，再叠加分析人员的更正。部分标注难免有误。所有计数都是评论条数。</translation>
</message>
<message>
  <source>All reviews</source>
  <translation>全部评论</translation>
</message>
<message>
  <source>Apr</source>
  <translation>4月</translation>
</message>
<message>
  <source>Aspect</source>
  <translation>方面</translation>
</message>
<message>
  <source>Aspects</source>
  <translation>方面</translation>
</message>
<message>
  <source>Aug</source>
  <translation>8月</translation>
</message>
<message>
  <source>Average rating</source>
  <translation>平均评分</translation>
</message>
<message>
  <source>Better than usual</source>
  <translation>比通常好</translation>
</message>
<message>
  <source>Check next</source>
  <translation>优先核对</translation>
</message>
<message>
  <source>Choose the aspects that you want to hear about, then train.</source>
  <translation>请先选择想了解的方面，然后训练。</translation>
</message>
<message>
  <source>Chosen</source>
  <translation>已选</translation>
</message>
<message>
  <source>Clear loss</source>
  <translation>明显失分</translation>
</message>
<message>
  <source>Compare</source>
  <translation>比较</translation>
</message>
<message>
  <source>Complaints</source>
  <translation>抱怨</translation>
</message>
<message>
  <source>Complaints about {aspect}</source>
  <translation>对「{aspect}」的抱怨</translation>
</message>
<message>
  <source>Complaints about {aspect} are rarer ({share}), but those reviews are rated {stars} stars lower.</source>
  <translation>对「{aspect}」的抱怨较少（{share}），但很严重：这类评论的评分低 {stars} 星。</translation>
</message>
<message>
  <source>Complaints about {aspect} fell from {before} of reviews in {earlier} to {after} in {later}.</source>
  <translation>抱怨「{aspect}」的评论占比从{earlier}的 {before} 降至{later}的 {after}。</translation>
</message>
<message>
  <source>Complaints about {aspect} go with the most lost stars overall: {share} of reviews have one, and they are rated {stars} stars lower than otherwise similar ones.</source>
  <translation>「{aspect}」对应的总失分最多：{share} 的评论对它有抱怨，评分比其他情况相近的评论低 {stars} 星。</translation>
</message>
<message>
  <source>Complaints about {aspect} rose from {before} of reviews in {earlier} to {after} in {later}.</source>
  <translation>抱怨「{aspect}」的评论占比从{earlier}的 {before} 升至{later}的 {after}。</translation>
</message>
<message>
  <source>Complaints in good reviews</source>
  <translation>好评中的抱怨</translation>
</message>
<message>
  <source>Complaints, before and after</source>
  <translation>前后两期的抱怨</translation>
</message>
<message>
  <source>Corrected</source>
  <translation>已更正</translation>
</message>
<message>
  <source>Counting</source>
  <translation>正在统计</translation>
</message>
<message>
  <source>Counting…</source>
  <translation>正在统计…</translation>
</message>
<message>
  <source>Dates</source>
  <translation>日期</translation>
</message>
<message>
  <source>Dec</source>
  <translation>12月</translation>
</message>
<message>
  <source>Each {column} is compared with itself, so a different mix of reviews is not taken for a change.</source>
  <translation>每个「{column}」只与自身比较，因此评论构成的不同不会被当作变化。</translation>
</message>
<message>
  <source>Everything ({count})</source>
  <translation>全部（{count}）</translation>
</message>
<message>
  <source>Feb</source>
  <translation>2月</translation>
</message>
<message>
  <source>Finding phrases and quotes</source>
  <translation>正在查找短语和原话</translation>
</message>
<message>
  <source>Findings</source>
  <translation>发现</translation>
</message>
<message>
  <source>Go to Aspects</source>
  <translation>前往“方面”</translation>
</message>
<message>
  <source>Group by</source>
  <translation>分组依据</translation>
</message>
<message>
  <source>Higher is more severe, and further right more common. A line shows the likely range (95%).</source>
  <translation>越靠上越严重，越靠右越常见。竖线是可能的范围（95%）。</translation>
</message>
<message>
  <source>How severe, and how common</source>
  <translation>多严重，多常见</translation>
</message>
<message>
  <source>How this was measured</source>
  <translation>统计方法</translation>
</message>
<message>
  <source>Import reviews…</source>
  <translation>导入评论…</translation>
</message>
<message>
  <source>Import some reviews first.</source>
  <translation>请先导入评论。</translation>
</message>
<message>
  <source>In their words</source>
  <translation>顾客原话</translation>
</message>
<message>
  <source>Insights</source>
  <translation>洞察</translation>
</message>
<message>
  <source>Jan</source>
  <translation>1月</translation>
</message>
<message>
  <source>Jul</source>
  <translation>7月</translation>
</message>
<message>
  <source>Jun</source>
  <translation>6月</translation>
</message>
<message>
  <source>Key findings</source>
  <translation>主要发现</translation>
</message>
<message>
  <source>Labelling the reviews again, with their ratings hidden. This is done once after each training.</source>
  <translation>正在隐去评分，重新标注评论。每次训练后只需进行一次。</translation>
</message>
<message>
  <source>Labelling with the ratings hidden</source>
  <translation>正在隐去评分重新标注</translation>
</message>
<message>
  <source>Language</source>
  <translation>语言</translation>
</message>
<message>
  <source>Like for like, complaints about {aspect} moved by {points} points; the mix of reviews hides it.</source>
  <translation>按相同构成比较，对「{aspect}」的抱怨变动了 {points} 个百分点，只是被评论构成的变化掩盖了。</translation>
</message>
<message>
  <source>Made with LSE Studio on {day}.</source>
  <translation>由 LSE Studio 于 {day} 生成。</translation>
</message>
<message>
  <source>Mar</source>
  <translation>3月</translation>
</message>
<message>
  <source>May</source>
  <translation>5月</translation>
</message>
<message>
  <source>Mix by {column}</source>
  <translation>「{column}」构成</translation>
</message>
<message>
  <source>Month</source>
  <translation>月</translation>
</message>
<message>
  <source>Negative reviews</source>
  <translation>负面评论</translation>
</message>
<message>
  <source>New or much more common in {period}</source>
  <translation>{period}新出现或明显增多</translation>
</message>
<message>
  <source>No aspect's complaints changed clearly.</source>
  <translation>各方面的抱怨都没有明显变化。</translation>
</message>
<message>
  <source>No clear loss</source>
  <translation>失分不明显</translation>
</message>
<message>
  <source>No complaint goes clearly with a lower rating in these reviews.</source>
  <translation>在这些评论中，没有哪种抱怨与低分明显相关。</translation>
</message>
<message>
  <source>No group stands out: the differences are small, or within what chance gives.</source>
  <translation>没有明显不同的分组：差异很小，或在随机波动范围内。</translation>
</message>
<message>
  <source>No insights yet</source>
  <translation>暂无洞察</translation>
</message>
<message>
  <source>No labelled review passes the filter</source>
  <translation>没有符合筛选条件的已标注评论</translation>
</message>
<message>
  <source>No period stands out: the ups and downs are small, or within what chance gives.</source>
  <translation>没有明显不同的时段：起伏很小，或在随机波动范围内。</translation>
</message>
<message>
  <source>No review passes the filter, so there is nothing to report. Choose a wider filter.</source>
  <translation>没有符合筛选条件的评论，无法生成报告。请放宽筛选。</translation>
</message>
<message>
  <source>None in these reviews.</source>
  <translation>这些评论中没有。</translation>
</message>
<message>
  <source>Nov</source>
  <translation>11月</translation>
</message>
<message>
  <source>Oct</source>
  <translation>10月</translation>
</message>
<message>
  <source>One web page with the findings, charts and quotes. It opens in any browser, and prints to PDF.</source>
  <translation>一个包含发现、图表和原话的网页，可用任何浏览器打开，也可打印为 PDF。</translation>
</message>
<message>
  <source>Open it</source>
  <translation>打开</translation>
</message>
<message>
  <source>Other reasons</source>
  <translation>其他原因</translation>
</message>
<message>
  <source>Overview</source>
  <translation>总览</translation>
</message>
<message>
  <source>Period</source>
  <translation>时段</translation>
</message>
<message>
  <source>Positive in tone</source>
  <translation>语气正面</translation>
</message>
<message>
  <source>Positive reviews</source>
  <translation>正面评论</translation>
</message>
<message>
  <source>Positive reviews hold complaints too, most often about {aspect} ({share} of them).</source>
  <translation>正面评论里也有抱怨，最常见的是「{aspect}」（占正面评论的 {share}）。</translation>
</message>
<message>
  <source>Praise</source>
  <translation>称赞</translation>
</message>
<message>
  <source>Praise and complaints</source>
  <translation>称赞与抱怨</translation>
</message>
<message>
  <source>Quarter</source>
  <translation>季度</translation>
</message>
<message>
  <source>Quotes</source>
  <translation>原话</translation>
</message>
<message>
  <source>Q{quarter} {year}</source>
  <translation>{year}年第{quarter}季度</translation>
</message>
<message>
  <source>Rating</source>
  <translation>评分</translation>
</message>
<message>
  <source>Rating and complaints by {column}</source>
  <translation>按「{column}」看评分与抱怨</translation>
</message>
<message>
  <source>Read the review</source>
  <translation>查看评论</translation>
</message>
<message>
  <source>Read {reviews}</source>
  <translation>查看 {reviews}</translation>
</message>
<message>
  <source>Report</source>
  <translation>报告</translation>
</message>
<message>
  <source>Report…</source>
  <translation>报告…</translation>
</message>
<message>
  <source>Review report</source>
  <translation>评论分析报告</translation>
</message>
<message>
  <source>Review report: {name}</source>
  <translation>评论分析报告：{name}</translation>
</message>
<message>
  <source>Review sentiment</source>
  <translation>评论情感</translation>
</message>
<message>
  <source>Reviews</source>
  <translation>评论</translation>
</message>
<message>
  <source>Reviews for each aspect. One review can do both.</source>
  <translation>各方面的评论数。一条评论可以两者都有。</translation>
</message>
<message>
  <source>Reviews with the complaint</source>
  <translation>有此抱怨的评论占比</translation>
</message>
<message>
  <source>Save as PNG</source>
  <translation>保存为 PNG</translation>
</message>
<message>
  <source>Saved the chart as {file}.</source>
  <translation>图表已保存为 {file}。</translation>
</message>
<message>
  <source>Save…</source>
  <translation>保存…</translation>
</message>
<message>
  <source>Search</source>
  <translation>搜索</translation>
</message>
<message>
  <source>Sentence sentiment</source>
  <translation>句子情感</translation>
</message>
<message>
  <source>Sep</source>
  <translation>9月</translation>
</message>
<message>
  <source>Show all reviews</source>
  <translation>显示全部评论</translation>
</message>
<message>
  <source>Stars</source>
  <translation>星级</translation>
</message>
<message>
  <source>Stars disagree with text</source>
  <translation>星级与文字不符</translation>
</message>
<message>
  <source>Stars lost</source>
  <translation>失去的星数</translation>
</message>
<message>
  <source>Stars that go with more or fewer complaints on each aspect. A grey bar is not a clear change.</source>
  <translation>各方面抱怨增减所对应的星数。灰色表示变化不明显。</translation>
</message>
<message>
  <source>The average rating fell from {before} in {earlier} to {after} in {later}.</source>
  <translation>平均评分从{earlier}的 {before} 降至{later}的 {after}。</translation>
</message>
<message>
  <source>The average rating rose from {before} in {earlier} to {after} in {later}.</source>
  <translation>平均评分从{earlier}的 {before} 升至{later}的 {after}。</translation>
</message>
<message>
  <source>The average rating was {before} in {earlier} and {after} in {later}: no clear change.</source>
  <translation>平均评分在{earlier}为 {before}，在{later}为 {after}，没有明显变化。</translation>
</message>
<message>
  <source>The band is the likely range (95%), and the dashed line the average of all periods.</source>
  <translation>色带是可能的范围（95%），虚线是所有时段的平均值。</translation>
</message>
<message>
  <source>The change in rating, split up</source>
  <translation>评分变化的分解</translation>
</message>
<message>
  <source>The charts show the last {count} periods.</source>
  <translation>图中只显示最近 {count} 个时段。</translation>
</message>
<message>
  <source>The column {name} cannot group the reviews. Choose one with 2 to {most} different values.</source>
  <translation>无法按「{name}」列给评论分组。请选择有 2 至 {most} 个不同取值的列。</translation>
</message>
<message>
  <source>The current filter ({count})</source>
  <translation>当前筛选（{count}）</translation>
</message>
<message>
  <source>The filter chooses reviews by their verdict, which makes every loss look smaller.</source>
  <translation>当前按评价好坏筛选了评论，各项失分都会因此显得偏小。</translation>
</message>
<message>
  <source>The groups have too few reviews to judge.</source>
  <translation>各分组的评论太少，无法判断。</translation>
</message>
<message>
  <source>The most common complaint is about {aspect}, in {share} of reviews.</source>
  <translation>「{aspect}」受到的抱怨最多，见于 {share} 的评论。</translation>
</message>
<message>
  <source>The most common praise is for {aspect}, in {share} of reviews.</source>
  <translation>「{aspect}」得到的称赞最多，见于 {share} 的评论。</translation>
</message>
<message>
  <source>The periods have too few reviews to judge.</source>
  <translation>各时段的评论太少，无法判断。</translation>
</message>
<message>
  <source>The share of its reviews that mention each aspect.</source>
  <translation>负面评论和正面评论中，提到各方面的占比。</translation>
</message>
<message>
  <source>The share of reviews that complain about each aspect.</source>
  <translation>抱怨各方面的评论占比。</translation>
</message>
<message>
  <source>The share of reviews that complain about each aspect. Only a framed cell differs beyond chance.</source>
  <translation>抱怨各方面的评论占比。只有带框的格子，差异才超出随机波动。</translation>
</message>
<message>
  <source>The stars lost come from one regression of the rating on the complaints about all aspects, with labels from models that had not seen the review's rating.</source>
  <translation>失去的星数来自评分对各方面抱怨的一次整体回归；所用标注出自没有见过该评论评分的模型。</translation>
</message>
<message>
  <source>The stars lost with a complaint, times the share of reviews that have that complaint.</source>
  <translation>一次抱怨对应的失分，乘以有此抱怨的评论占比。</translation>
</message>
<message>
  <source>The table shows the groups and aspects that stand out, then the largest.</source>
  <translation>表中先列出明显不同的分组和方面，再列出评论最多的。</translation>
</message>
<message>
  <source>The {share} of reviews that complain about {aspect} are rated {stars} stars lower.</source>
  <translation>抱怨「{aspect}」的评论占 {share}，评分低 {stars} 星。</translation>
</message>
<message>
  <source>There is no column {name}. The project has: {names}.</source>
  <translation>没有「{name}」列。项目中的列有：{names}。</translation>
</message>
<message>
  <source>There is no language {name}. Use one of: {names}.</source>
  <translation>没有语言 {name}。请使用：{names}。</translation>
</message>
<message>
  <source>These are associations: they do not prove that a complaint causes the lower rating.</source>
  <translation>以上只是相关关系，不能证明是抱怨导致了低分。</translation>
</message>
<message>
  <source>These reviews are too few or too alike to judge: {aspects}.</source>
  <translation>以下方面的评论太少或太相似，无法判断：{aspects}。</translation>
</message>
<message>
  <source>These reviews neither praise nor complain about any aspect.</source>
  <translation>这些评论没有称赞或抱怨任何方面。</translation>
</message>
<message>
  <source>This needs a column that sorts the reviews into groups, such as the branch or the product.</source>
  <translation>需要一个能给评论分组的列，例如门店或商品。</translation>
</message>
<message>
  <source>This needs at least {count} reviews with star ratings, not all of them equal.</source>
  <translation>需要至少 {count} 条带星级的评论，且星级不全相同。</translation>
</message>
<message>
  <source>This needs dates. Import reviews with a date column.</source>
  <translation>需要日期。请导入带日期列的评论。</translation>
</message>
<message>
  <source>This needs more rated reviews with and without a complaint.</source>
  <translation>需要更多带评分的评论，其中既要有抱怨的，也要有没抱怨的。</translation>
</message>
<message>
  <source>This needs reviews from at least two periods. Choose shorter periods, or a wider filter.</source>
  <translation>需要至少两个时段的评论。请选择更短的时段，或放宽筛选。</translation>
</message>
<message>
  <source>Train</source>
  <translation>训练</translation>
</message>
<message>
  <source>Train a model to see what is praised, what costs stars, and what changed.</source>
  <translation>训练模型后，即可看到哪些方面受称赞、哪些与失分相关，以及发生了什么变化。</translation>
</message>
<message>
  <source>Train first, so that every review has labels.</source>
  <translation>请先训练，让每条评论都有标注。</translation>
</message>
<message>
  <source>Trends</source>
  <translation>趋势</translation>
</message>
<message>
  <source>Typical phrases</source>
  <translation>典型说法</translation>
</message>
<message>
  <source>Typical phrases, in a sample of {reviews}</source>
  <translation>典型说法（抽样 {reviews}）</translation>
</message>
<message>
  <source>Unrated</source>
  <translation>无评分</translation>
</message>
<message>
  <source>View</source>
  <translation>视图</translation>
</message>
<message>
  <source>Week</source>
  <translation>周</translation>
</message>
<message>
  <source>Week of {day}</source>
  <translation>{day} 当周</translation>
</message>
<message>
  <source>Weight on the average rating</source>
  <translation>对平均评分的拖累</translation>
</message>
<message>
  <source>What changed</source>
  <translation>前后变化</translation>
</message>
<message>
  <source>What costs stars</source>
  <translation>失分因素</translation>
</message>
<message>
  <source>What each side talks about</source>
  <translation>正负面评论各在谈什么</translation>
</message>
<message>
  <source>Where it differs</source>
  <translation>分组差异</translation>
</message>
<message>
  <source>Whole change</source>
  <translation>总变化</translation>
</message>
<message>
  <source>Widen it on the Reviews page.</source>
  <translation>请在“评论”页放宽筛选。</translation>
</message>
<message>
  <source>With a complaint</source>
  <translation>含有抱怨</translation>
</message>
<message>
  <source>With a note</source>
  <translation>有备注</translation>
</message>
<message>
  <source>Worse than usual</source>
  <translation>比通常差</translation>
</message>
<message>
  <source>Writing the report</source>
  <translation>正在生成报告</translation>
</message>
<message>
  <source>Written from {first} to {last}</source>
  <translation>评论日期：{first} 至 {last}</translation>
</message>
<message>
  <source>Wrote the report to {file}.</source>
  <translation>报告已写入 {file}。</translation>
</message>
<message>
  <source>negative</source>
  <translation>负面</translation>
</message>
<message>
  <source>neutral</source>
  <translation>中性</translation>
</message>
<message>
  <source>positive</source>
  <translation>正面</translation>
</message>
<message>
  <source>with</source>
  <translation>与</translation>
</message>
<message>
  <source>{count} figures stand out in all.</source>
  <translation>共有 {count} 项数据明显不同。</translation>
</message>
<message>
  <source>{count} new ones are left out until you train again</source>
  <translation>另有 {count} 条新评论，重新训练后才会计入</translation>
</message>
<message>
  <source>{count} reviews</source>
  <translation>{count} 条评论</translation>
</message>
<message>
  <source>{file} cannot be written. Choose another place.</source>
  <translation>无法写入 {file}。请选择其他位置。</translation>
</message>
<message>
  <source>{file} has no aspects to report on. Add some, and train again.</source>
  <translation>{file} 没有可报告的方面。请添加方面后重新训练。</translation>
</message>
<message>
  <source>{file}: end the report's name with .html.</source>
  <translation>{file}：报告的文件名应以 .html 结尾。</translation>
</message>
<message>
  <source>{first} · {second}</source>
  <translation>{first} · {second}</translation>
</message>
<message>
  <source>{first}, {second}</source>
  <translation>{first}、{second}</translation>
</message>
<message>
  <source>{month} {year}</source>
  <translation>{year}年{month}</translation>
</message>
<message>
  <source>{name} stands out on {aspect}: {value} of its reviews complain, against {usual} of the rest.</source>
  <translation>{name}在「{aspect}」上明显不同：{value} 的评论有抱怨，其余为 {usual}。</translation>
</message>
<message>
  <source>{name} stands out with an average rating of {value}, against {usual} for the rest.</source>
  <translation>{name}的平均评分明显不同：{value}，其余为 {usual}。</translation>
</message>
<message>
  <source>{name}: {detail}</source>
  <translation>{name}：{detail}</translation>
</message>
<message>
  <source>{share} of {reviews}</source>
  <translation>{reviews}中的 {share}</translation>
</message>
<message>
  <source>{stars} stars lost ({low} to {high}), in {share} of reviews</source>
  <translation>评分低 {stars} 星（{low} 至 {high}），见于 {share} 的评论</translation>
</message>
<message>
  <source>{value} of {reviews} complain about {aspect} ({low} to {high})</source>
  <translation>{reviews}中有 {value} 抱怨「{aspect}」（{low} 至 {high}）</translation>
</message>
<message>
  <source>{value} stars on average ({low} to {high})</source>
  <translation>平均 {value} 星（{low} 至 {high}）</translation>
</message>
</context>
</TS>
