<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_CN">
<context>
<name>Fitscope</name>
<message>
<location filename="../../engine/analysis/diagnoses.py" />
<source>Training diverged: the starting weights are too large to compute with.</source>
<translation>训练发散：初始权重过大，无法计算。</translation>
</message>
<message>
<location filename="../../engine/analysis/diagnoses.py" />
<source>Start from the seed</source>
<translation>改用随机起点</translation>
</message>
<message>
<location filename="../../engine/analysis/diagnoses.py" />
<source>Training diverged: an L2 penalty of {l2} is too strong for a learning rate of {rate}.</source>
<translation>训练发散：学习率为 {rate} 时，{l2} 的 L2 正则化过强。</translation>
</message>
<message>
<location filename="../../engine/analysis/diagnoses.py" />
<source>Training diverged: on the features' own scale, a learning rate of {rate} is too large.</source>
<translation>训练发散：在特征的原始尺度下，学习率 {rate} 过大。</translation>
</message>
<message>
<location filename="../../engine/analysis/diagnoses.py" />
<source>Standardize</source>
<translation>标准化</translation>
</message>
<message>
<location filename="../../engine/analysis/diagnoses.py" />
<source>Training diverged: at a learning rate of {rate}, each step overshoots more than the last.</source>
<translation>训练发散：学习率为 {rate} 时，每一步都比上一步冲得更远。</translation>
</message>
<message>
<location filename="../../engine/analysis/diagnoses.py" />
<source>The weights oscillate without converging: a learning rate of {rate} is too large here.</source>
<translation>权重来回振荡而不收敛：学习率 {rate} 在这里太大了。</translation>
</message>
<message>
<location filename="../../engine/analysis/diagnoses.py" />
<source>Training is slow: badly scaled features make the loss ill-conditioned, a long, narrow valley.</source>
<translation>训练很慢：特征尺度悬殊，使损失函数病态，成为狭长的山谷。</translation>
</message>
<message>
<location filename="../../engine/analysis/diagnoses.py" />
<source>Training reached its limit of {count} epochs short of the optimum.</source>
<translation>训练已达 {count} 轮的上限，仍未到达最优解。</translation>
</message>
<message>
<location filename="../../engine/analysis/diagnoses.py" />
<source>The starting weights were fitted to rows that are now held out, so this run starts afresh.</source>
<translation>初始权重是用现已留出的行拟合的，因此本次训练重新开始。</translation>
</message>
<message>
<location filename="../../engine/analysis/diagnoses.py" />
<source>Every point of one class is held out, so training never sees that class.</source>
<translation>某一类的点全部被留出，训练时见不到该类。</translation>
</message>
<message>
<location filename="../../engine/analysis/diagnoses.py" />
<source>Train on all points</source>
<translation>用全部样本训练</translation>
</message>
<message>
<location filename="../../engine/analysis/diagnoses.py" />
<source>{count} training points are too few for {terms} terms: many different fits match them equally well.</source>
<translation>{count} 个训练样本不足以确定 {terms} 个项：许多不同的拟合都同样吻合这些点。</translation>
</message>
<message>
<location filename="../../engine/analysis/diagnoses.py" />
<source>“{name}” is the same in every training row, so it cannot explain anything.</source>
<translation>“{name}”在所有训练行中都相同，因此没有解释力。</translation>
</message>
<message>
<location filename="../../engine/analysis/diagnoses.py" />
<source>“{name}” is collinear with the other terms, so their weights cannot be told apart.</source>
<translation>“{name}”与其他项共线，因此无法区分它们的权重。</translation>
</message>
<message>
<location filename="../../engine/analysis/diagnoses.py" />
<source>“{name}” is nearly collinear with the other terms, so their weights are unreliable.</source>
<translation>“{name}”与其他项近似共线，因此它们的权重不可靠。</translation>
</message>
<message>
<location filename="../../engine/analysis/diagnoses.py" />
<source>The model overfits: its loss is {training} on training points but {validation} on held-out ones.</source>
<translation>模型过拟合：训练样本上的损失为 {training}，留出样本上却为 {validation}。</translation>
</message>
<message>
<location filename="../../engine/analysis/diagnoses.py" />
<source>Standardize, with the automatic rate</source>
<translation>标准化并使用自动学习率</translation>
</message>
<message>
<location filename="../../engine/analysis/diagnoses.py" />
<source>Use the automatic rate</source>
<translation>使用自动学习率</translation>
</message>
<message>
<location filename="../../engine/analysis/diagnoses.py" />
<source>Use Newton's method</source>
<translation>使用牛顿法</translation>
</message>
<message>
<location filename="../../engine/analysis/diagnoses.py" />
<source>Set the L2 penalty to {l2}</source>
<translation>将 L2 正则化设为 {l2}</translation>
</message>
<message>
<location filename="../../engine/analysis/diagnoses.py" />
<source>Lower the degree to {degree}</source>
<translation>将阶数降至 {degree}</translation>
</message>
<message>
<location filename="../../engine/analysis/diagnoses.py" />
<source>Leave “{name}” out</source>
<translation>不使用“{name}”</translation>
</message>
<message>
<location filename="../../engine/analysis/equation.py" />
<source>These weights multiply the plain terms. The equation is the same fit in centred ones.</source>
<translation>这些权重对应未中心化的项；方程用中心化的项表示同一个拟合。</translation>
</message>
<message>
<location filename="../../engine/analysis/hypothesis_tests.py" />
<source>Neither model's terms contain the other's. Compare their AIC instead.</source>
<translation>两个模型互不嵌套。请改为比较 AIC。</translation>
</message>
<message>
<location filename="../../engine/analysis/hypothesis_tests.py" />
<source>It was fitted to other rows: {theirs}, against {ours} here.</source>
<translation>它拟合的行不同：{theirs} 行，而这里是 {ours} 行。</translation>
</message>
<message>
<location filename="../../engine/analysis/hypothesis_tests.py" />
<source>It was fitted to other target values.</source>
<translation>它拟合的目标值不同。</translation>
</message>
<message>
<location filename="../../engine/analysis/hypothesis_tests.py" />
<source>It was fitted with other row weights.</source>
<translation>它使用的样本权重不同。</translation>
</message>
<message>
<location filename="../../engine/analysis/inference.py" />
<source>A penalty biases the weights, so standard errors and p-values would not be valid.</source>
<translation>正则化会使权重有偏，因此标准误和 p 值不再有效。</translation>
</message>
<message>
<location filename="../../engine/analysis/inference.py" />
<source>Standard errors and p-values are worked out for squared error and cross-entropy only.</source>
<translation>只有平方误差和交叉熵才计算标准误和 p 值。</translation>
</message>
<message>
<location filename="../../engine/analysis/inference.py" />
<source>The fit passes through every point, which leaves no scatter to estimate errors from.</source>
<translation>拟合经过了每一个点，没有残差可用来估计误差。</translation>
</message>
<message>
<location filename="../../engine/analysis/influence.py" />
<source>Influence is worked out for two classes only.</source>
<translation>影响分析仅适用于二分类。</translation>
</message>
<message>
<location filename="../../engine/analysis/influence.py" />
<source>Influence is worked out for squared error and cross-entropy, without an L1 penalty.</source>
<translation>影响分析仅适用于不带 L1 正则化的平方误差和交叉熵。</translation>
</message>
<message>
<location filename="../../engine/analysis/interpretation.py" />
<source>The fit uses {value} observations. Held-out and incomplete rows are not among them.</source>
<translation>拟合使用了 {value} 个观测，不含验证集、测试集和不完整的行。</translation>
</message>
<message>
<location filename="../../engine/analysis/interpretation.py" />
<source>The number of weights that are estimated, apart from a constant, is {value}.</source>
<translation>除常数项外，共估计了 {value} 个权重。</translation>
</message>
<message>
<location filename="../../engine/analysis/interpretation.py" />
<source>The observations less the estimated weights leave {value} degrees of freedom.</source>
<translation>观测数减去所估计的权重数，剩下 {value} 个自由度。</translation>
</message>
<message>
<location filename="../../engine/analysis/interpretation.py" />
<source>An observed “{name}” typically lies about {value} from the fit.</source>
<translation>“{name}”的观测值通常偏离拟合值约 {value}。</translation>
</message>
<message>
<location filename="../../engine/analysis/interpretation.py" />
<source>“{term}” and “{name}” have a correlation of {value}, where ±1 is a perfect straight line.</source>
<translation>“{term}”与“{name}”的相关系数为 {value}；±1 表示完全的直线关系。</translation>
</message>
<message>
<location filename="../../engine/analysis/interpretation.py" />
<source>The model accounts for {percent} of the total sum of squares of “{name}”.</source>
<translation>模型解释了“{name}”总平方和的 {percent}。</translation>
</message>
<message>
<location filename="../../engine/analysis/interpretation.py" />
<source>R² is {value} once it is lowered by what useless terms would add by chance.</source>
<translation>扣除无用的项碰巧带来的增量后，R² 为 {value}。</translation>
</message>
<message>
<location filename="../../engine/analysis/interpretation.py" />
<source>Of the total sum of squares of “{name}”, the model accounts for {value}.</source>
<translation>在“{name}”的总平方和中，模型解释了 {value}。</translation>
</message>
<message>
<location filename="../../engine/analysis/interpretation.py" />
<source>The squared residuals add up to {value}, the least that these terms allow.</source>
<translation>残差平方和为 {value}，是这些项所能达到的最小值。</translation>
</message>
<message>
<location filename="../../engine/analysis/interpretation.py" />
<source>With no features at all, the squared residuals of “{name}” would add up to {value}.</source>
<translation>不用任何特征时，“{name}”的残差平方和为 {value}。</translation>
</message>
<message>
<location filename="../../engine/analysis/interpretation.py" />
<source>Twice the log-likelihood falls {value} short of a perfect fit's. Lower is better.</source>
<translation>对数似然的两倍比饱和模型低 {value}。越小越好。</translation>
</message>
<message>
<location filename="../../engine/analysis/interpretation.py" />
<source>With only an intercept, the deviance would be {value}.</source>
<translation>只有截距时，偏差为 {value}。</translation>
</message>
<message>
<location filename="../../engine/analysis/interpretation.py" />
<source>The log-likelihood is {percent} nearer to 0 than with only an intercept.</source>
<translation>与只有截距时相比，对数似然向 0 靠近了 {percent}。</translation>
</message>
<message>
<location filename="../../engine/analysis/interpretation.py" />
<source>The log of the data's likelihood under this fit is {value}. Higher is better.</source>
<translation>在此拟合下，数据的对数似然为 {value}。越大越好。</translation>
</message>
<message>
<location filename="../../engine/analysis/interpretation.py" />
<source>AIC is −2 × log-likelihood + 2 for each weight. A model of the same rows and target is preferred if its AIC is below {value}.</source>
<translation>AIC 等于 −2 × 对数似然，每个权重再加 2。行和目标都相同的模型，AIC 低于 {value} 则更优。</translation>
</message>
<message>
<location filename="../../engine/analysis/interpretation.py" />
<source>BIC is −2 × log-likelihood + log(n) for each weight. A model of the same rows and target is preferred if its BIC is below {value}.</source>
<translation>BIC 等于 −2 × 对数似然，每个权重再加 log(n)。行和目标都相同的模型，BIC 低于 {value} 则更优。</translation>
</message>
<message>
<location filename="../../engine/analysis/interpretation.py" />
<source>If no term were related to “{name}”</source>
<translation>若所有项都与“{name}”无关</translation>
</message>
<message>
<location filename="../../engine/analysis/interpretation.py" />
<source>If every weight that involves “{subject}” ({count} in all) were truly 0</source>
<translation>若涉及“{subject}”的权重（共 {count} 个）真值都为 0</translation>
</message>
<message>
<location filename="../../engine/analysis/interpretation.py" />
<source>If the weights that this model adds to “{subject}” ({count} in all) were truly 0</source>
<translation>若本模型比“{subject}”多出的权重（共 {count} 个）真值都为 0</translation>
</message>
<message>
<location filename="../../engine/analysis/interpretation.py" />
<source>If the weights that “{subject}” adds to this model ({count} in all) were truly 0</source>
<translation>若“{subject}”比本模型多出的权重（共 {count} 个）真值都为 0</translation>
</message>
<message>
<location filename="../../engine/analysis/interpretation.py" />
<source>That is for a row of weight 1.</source>
<translation>这是对样本权重为 1 的行而言。</translation>
</message>
<message>
<location filename="../../engine/analysis/interpretation.py" />
<source>At the playhead, training has brought this weight to {value}.</source>
<translation>训练到当前位置，此权重为 {value}。</translation>
</message>
<message>
<location filename="../../engine/analysis/interpretation.py" />
<source>The L1 penalty sets this weight to exactly 0, which drops the term from the model.</source>
<translation>L1 正则化使此权重恰好为 0，即从模型中去掉了该项。</translation>
</message>
<message>
<location filename="../../engine/analysis/interpretation.py" />
<source>From sample to sample, this estimate would typically be off by {value}.</source>
<translation>重复抽样时，此估计值通常偏离真值约 {value}。</translation>
</message>
<message>
<location filename="../../engine/analysis/interpretation.py" />
<source>The estimate lies {value} standard errors from 0.</source>
<translation>估计值与 0 相距 {value} 个标准误。</translation>
</message>
<message>
<location filename="../../engine/analysis/interpretation.py" />
<source>If the true weight of “{term}” in this model were 0</source>
<translation>若本模型中“{term}”的真实权重为 0</translation>
</message>
<message>
<location filename="../../engine/analysis/interpretation.py" />
<source>With 95% confidence, the true weight is from {low} to {high}.</source>
<translation>真实权重的 95% 置信区间为 {low} 到 {high}。</translation>
</message>
<message>
<location filename="../../engine/analysis/interpretation.py" />
<source>With 95% confidence, the true value is from {low} to {high}.</source>
<translation>真值的 95% 置信区间为 {low} 到 {high}。</translation>
</message>
<message>
<location filename="../../engine/analysis/interpretation.py" />
<source>The other terms account for {percent} of the variation in this one, which makes a standard error about {factor} times as large as if they were unrelated.</source>
<translation>其他项解释了此项变异的 {percent}，使标准误约为各项不相关时的 {factor} 倍。</translation>
</message>
<message>
<location filename="../../engine/analysis/interpretation.py" />
<source>{hypothesis}, a result at least this extreme would have a probability of {p}.</source>
<translation>{hypothesis}，出现至少如此极端的结果的概率为 {p}。</translation>
</message>
<message>
<location filename="../../engine/analysis/interpretation.py" />
<source>That is significant at the 5% level.</source>
<translation>在 5% 水平上显著。</translation>
</message>
<message>
<location filename="../../engine/analysis/interpretation.py" />
<source>That is not significant at the 5% level, which is no proof that there is no effect.</source>
<translation>在 5% 水平上不显著，但这不能证明没有效应。</translation>
</message>
<message>
<location filename="../../engine/analysis/interpretation.py" />
<source>With a penalty each class has weights of its own. Only their differences affect odds.</source>
<translation>有正则化时每个类别各有一组权重，只有它们的差影响几率。</translation>
</message>
<message>
<location filename="../../engine/analysis/interpretation.py" />
<source>every other term is 0</source>
<translation>其他各项都为 0</translation>
</message>
<message>
<location filename="../../engine/analysis/interpretation.py" />
<source>If “{term}” were 1 higher and no other term moved</source>
<translation>若“{term}”增加 1 而其他项不变</translation>
</message>
<message>
<location filename="../../engine/analysis/interpretation.py" />
<source>But “{name}” is in other terms too, so read their weights together.</source>
<translation>但“{name}”也出现在其他项中，这些权重应合起来看。</translation>
</message>
<message>
<location filename="../../engine/analysis/interpretation.py" />
<source>Because of an interaction, this holds where {zeros}.</source>
<translation>由于有交互项，此结论在{zeros}时成立。</translation>
</message>
<message>
<location filename="../../engine/analysis/interpretation.py" />
<source>The other features are held fixed.</source>
<translation>其他特征保持不变。</translation>
</message>
<message>
<location filename="../../engine/analysis/interpretation.py" />
<source>If “{name}” were “{level}” rather than “{reference}”</source>
<translation>若“{name}”是“{level}”而非“{reference}”</translation>
</message>
<message>
<location filename="../../engine/analysis/interpretation.py" />
<source>If “{name}” were 1 higher</source>
<translation>若“{name}”增加 1</translation>
</message>
<message>
<location filename="../../engine/analysis/interpretation.py" />
<source>If “{name}” were {factor} times as high</source>
<translation>若“{name}”变为原来的 {factor} 倍</translation>
</message>
<message>
<location filename="../../engine/analysis/interpretation.py" />
<source>If “{name}” were 1% higher</source>
<translation>若“{name}”增加 1%</translation>
</message>
<message>
<location filename="../../engine/analysis/interpretation.py" />
<source>the odds ratio of “{term}”</source>
<translation>“{term}”的优势比</translation>
</message>
<message>
<location filename="../../engine/analysis/interpretation.py" />
<source>the effect of “{term}” on {what}</source>
<translation>“{term}”对{what}的效应</translation>
</message>
<message>
<location filename="../../engine/analysis/interpretation.py" />
<source>the predicted “{name}”</source>
<translation>“{name}”的预测值</translation>
</message>
<message>
<location filename="../../engine/analysis/interpretation.py" />
<source>{when}, {what} would be {factor} times as high ({percent}).</source>
<translation>{when}，{what}变为原来的 {factor} 倍（{percent}）。</translation>
</message>
<message>
<location filename="../../engine/analysis/interpretation.py" />
<source>{when}, {what} would be {amount} higher.</source>
<translation>{when}，{what}增加 {amount}。</translation>
</message>
<message>
<location filename="../../engine/analysis/interpretation.py" />
<source>{when}, {what} would be {amount} lower.</source>
<translation>{when}，{what}减少 {amount}。</translation>
</message>
<message>
<location filename="../../engine/analysis/interpretation.py" />
<source>Where {zeros}, {what} would be {value}.</source>
<translation>当{zeros}时，{what}为 {value}。</translation>
</message>
<message>
<location filename="../../engine/analysis/interpretation.py" />
<source>For every row, {what} would be {value}.</source>
<translation>对每一行，{what}都为 {value}。</translation>
</message>
<message>
<location filename="../../engine/analysis/interpretation.py" />
<source>“{name}” against “{first}”</source>
<translation>“{name}”相对于“{first}”</translation>
</message>
<message>
<location filename="../../engine/analysis/interpretation.py" />
<source>“{name}”</source>
<translation>“{name}”</translation>
</message>
<message>
<location filename="../../engine/analysis/interpretation.py" />
<source>“{name}” = “{level}”</source>
<translation>“{name}”=“{level}”</translation>
</message>
<message>
<location filename="../../engine/analysis/interpretation.py" />
<source>the odds of {outcome}</source>
<translation>{outcome}的几率</translation>
</message>
<message>
<location filename="../../engine/analysis/interpretation.py" />
<source>the log-odds of {outcome}</source>
<translation>{outcome}的对数几率</translation>
</message>
<message>
<location filename="../../engine/analysis/interpretation.py" />
<source>“{name}” is 0</source>
<translation>“{name}”为 0</translation>
</message>
<message>
<location filename="../../engine/analysis/interpretation.py" />
<source>“{name}” is “{level}”</source>
<translation>“{name}”为“{level}”</translation>
</message>
<message>
<location filename="../../engine/analysis/listing.py" />
<source>Weights are differences from those of “{name}”.</source>
<translation>权重是相对于“{name}”的权重的差值。</translation>
</message>
<message>
<location filename="../../engine/analysis/listing.py" />
<source>{name}: {term}</source>
<translation>{name}：{term}</translation>
</message>
<message>
<location filename="../../engine/analysis/metrics.py" />
<source>Loss</source>
<translation>损失</translation>
</message>
<message>
<location filename="../../engine/analysis/metrics.py" />
<source>R²</source>
<translation>R²</translation>
</message>
<message>
<location filename="../../engine/analysis/metrics.py" />
<source>Adjusted R²</source>
<translation>调整 R²</translation>
</message>
<message>
<location filename="../../engine/analysis/metrics.py" />
<source>RMSE</source>
<translation>RMSE</translation>
</message>
<message>
<location filename="../../engine/analysis/metrics.py" />
<source>MAE</source>
<translation>MAE</translation>
</message>
<message>
<location filename="../../engine/analysis/metrics.py" />
<source>Accuracy</source>
<translation>准确率</translation>
</message>
<message>
<location filename="../../engine/analysis/metrics.py" />
<source>Baseline accuracy</source>
<translation>基线准确率</translation>
</message>
<message>
<location filename="../../engine/analysis/metrics.py" />
<source>Precision</source>
<translation>精确率</translation>
</message>
<message>
<location filename="../../engine/analysis/metrics.py" />
<source>Recall</source>
<translation>召回率</translation>
</message>
<message>
<location filename="../../engine/analysis/metrics.py" />
<source>Specificity</source>
<translation>特异度</translation>
</message>
<message>
<location filename="../../engine/analysis/metrics.py" />
<source>F1</source>
<translation>F1</translation>
</message>
<message>
<location filename="../../engine/analysis/metrics.py" />
<source>AUC</source>
<translation>AUC</translation>
</message>
<message>
<location filename="../../engine/analysis/metrics.py" />
<source>Average precision</source>
<translation>平均精确率</translation>
</message>
<message>
<location filename="../../engine/analysis/metrics.py" />
<source>Training</source>
<translation>训练集</translation>
</message>
<message>
<location filename="../../engine/analysis/metrics.py" />
<source>Validation</source>
<translation>验证集</translation>
</message>
<message>
<location filename="../../engine/analysis/metrics.py" />
<source>Test</source>
<translation>测试集</translation>
</message>
<message>
<location filename="../../engine/analysis/metrics.py" />
<source>Precision, recall, specificity, F1 and AUC are means over the classes.</source>
<translation>精确率、召回率、特异度、F1 和 AUC 是各类别的宏平均。</translation>
</message>
<message>
<location filename="../../engine/analysis/metrics.py" />
<source>“{name}” is positive, at a threshold of {value}.</source>
<translation>“{name}”为正类，阈值为 {value}。</translation>
</message>
<message>
<location filename="../../engine/analysis/notation.py" />
<source>w and b, with η</source>
<translation>w 和 b，配 η</translation>
</message>
<message>
<location filename="../../engine/analysis/notation.py" />
<source>θ, with α and J</source>
<translation>θ，配 α 和 J</translation>
</message>
<message>
<location filename="../../engine/analysis/notation.py" />
<source>β, with η</source>
<translation>β，配 η</translation>
</message>
<message>
<location filename="../../engine/analysis/notation.py" />
<source>{symbol} = loss + penalty</source>
<translation>{symbol} = 损失 + 正则项</translation>
</message>
<message>
<location filename="../../engine/analysis/notation.py" />
<source>loss {symbol}</source>
<translation>损失 {symbol}</translation>
</message>
<message>
<location filename="../../engine/analysis/notation.py" />
<source>mean loss</source>
<translation>平均损失</translation>
</message>
<message>
<location filename="../../engine/analysis/notation.py" />
<source>Σ loss</source>
<translation>Σ 损失</translation>
</message>
<message>
<location filename="../../engine/analysis/point_loss.py" />
<source>The run has diverged.</source>
<translation>训练已发散。</translation>
</message>
<message>
<location filename="../../engine/analysis/point_loss.py" />
<source>0–1 loss</source>
<translation>0–1 损失</translation>
</message>
<message>
<location filename="../../engine/analysis/prediction.py" />
<source>Intervals are not worked out for three or more classes.</source>
<translation>三个或更多类别时不计算区间。</translation>
</message>
<message>
<location filename="../../engine/analysis/separable_cause.py" />
<source>The classes are separable: no training point is misclassified, so the weights grow for ever.</source>
<translation>各类别可分：没有训练样本被分错，因此权重会无限增大。</translation>
</message>
<message>
<location filename="../../engine/analysis/separable_cause.py" />
<source>The classes are separable, at least in part: larger weights can always lower the loss, so there is no optimum to reach.</source>
<translation>各类别至少部分可分：增大权重总能降低损失，因此不存在最优解。</translation>
</message>
<message>
<location filename="../../engine/analysis/separable_cause.py" />
<source>Every training point whose “{feature}” is “{level}” is in class “{name}”, so the weights grow for ever.</source>
<translation>“{feature}”为“{level}”的训练样本全都属于类别“{name}”，因此权重会无限增大。</translation>
</message>
<message>
<location filename="../../engine/analysis/separable_cause.py" />
<source>No training point whose “{feature}” is “{level}” is in class “{name}”, so the weights grow for ever.</source>
<translation>“{feature}”为“{level}”的训练样本都不属于类别“{name}”，因此权重会无限增大。</translation>
</message>
<message>
<location filename="../../engine/analysis/solvers/optimum.py" />
<source>There is no optimum: the classes are separable, so larger weights always do better.</source>
<translation>不存在最优解：各类完全可分，权重越大损失总是越小。</translation>
</message>
<message>
<location filename="../../engine/analysis/solvers/optimum.py" />
<source>There is no optimum: one class has no training points.</source>
<translation>不存在最优解：有一类没有训练样本。</translation>
</message>
<message>
<location filename="../../engine/analysis/solvers/optimum.py" />
<source>There is no single optimum: the model has more terms than training points.</source>
<translation>最优解不唯一：模型的项数多于训练样本数。</translation>
</message>
<message>
<location filename="../../engine/analysis/solvers/optimum.py" />
<source>There is no single optimum: a term is constant or follows from the others.</source>
<translation>最优解不唯一：某一项是常数，或可由其他项推出。</translation>
</message>
<message>
<location filename="../../engine/analysis/solvers/optimum.py" />
<source>There is no single optimum: the loss is flat at the bottom, where many fits tie.</source>
<translation>最优解不唯一：损失的底部是平的，许多拟合同样好。</translation>
</message>
<message>
<location filename="../../engine/analysis/solvers/optimum.py" />
<source>This loss can have several valleys, so no optimum can be computed directly.</source>
<translation>这种损失可能有多个谷底，因此无法直接算出最优解。</translation>
</message>
<message>
<location filename="../../engine/analysis/solvers/optimum.py" />
<source>The optimum cannot be computed: rounding loses too many digits. Look for a far-off point.</source>
<translation>无法计算最优解：舍入损失的有效数字太多。请检查是否有离群很远的点。</translation>
</message>
<message>
<location filename="../../engine/analysis/summary.py" />
<source>Observations</source>
<translation>观测数</translation>
</message>
<message>
<location filename="../../engine/analysis/summary.py" />
<source>Model df</source>
<translation>模型自由度</translation>
</message>
<message>
<location filename="../../engine/analysis/summary.py" />
<source>Residual df</source>
<translation>残差自由度</translation>
</message>
<message>
<location filename="../../engine/analysis/summary.py" />
<source>Residual std. error</source>
<translation>残差标准误</translation>
</message>
<message>
<location filename="../../engine/analysis/summary.py" />
<source>Correlation r</source>
<translation>相关系数 r</translation>
</message>
<message>
<location filename="../../engine/analysis/summary.py" />
<source>Regression SS</source>
<translation>回归平方和</translation>
</message>
<message>
<location filename="../../engine/analysis/summary.py" />
<source>Residual SS</source>
<translation>残差平方和</translation>
</message>
<message>
<location filename="../../engine/analysis/summary.py" />
<source>Total SS</source>
<translation>总平方和</translation>
</message>
<message>
<location filename="../../engine/analysis/summary.py" />
<source>Deviance</source>
<translation>偏差</translation>
</message>
<message>
<location filename="../../engine/analysis/summary.py" />
<source>Null deviance</source>
<translation>零模型偏差</translation>
</message>
<message>
<location filename="../../engine/analysis/summary.py" />
<source>McFadden's R²</source>
<translation>McFadden R²</translation>
</message>
<message>
<location filename="../../engine/analysis/summary.py" />
<source>Log-likelihood</source>
<translation>对数似然</translation>
</message>
<message>
<location filename="../../engine/analysis/summary.py" />
<source>AIC</source>
<translation>AIC</translation>
</message>
<message>
<location filename="../../engine/analysis/summary.py" />
<source>BIC</source>
<translation>BIC</translation>
</message>
<message>
<location filename="../../engine/analysis/summary.py" />
<source>F</source>
<translation>F</translation>
</message>
<message>
<location filename="../../engine/analysis/summary.py" />
<source>Wald χ²</source>
<translation>Wald χ²</translation>
</message>
<message>
<location filename="../../engine/analysis/summary.py" />
<source>LR χ²</source>
<translation>似然比 χ²</translation>
</message>
<message>
<location filename="../../engine/analysis/summary.py" />
<source>This epoch</source>
<translation>本轮</translation>
</message>
<message>
<location filename="../../engine/analysis/summary.py" />
<source>With no intercept, R² and the sums of squares are taken about 0, not the mean.</source>
<translation>没有截距时，R² 和各平方和以 0 而非均值为中心计算。</translation>
</message>
<message>
<location filename="../../engine/analysis/summary.py" />
<source>No test against “{name}”. {reason}</source>
<translation>无法与“{name}”作检验。{reason}</translation>
</message>
<message>
<location filename="../../engine/analysis/summary.py" />
<source>Value</source>
<translation>值</translation>
</message>
<message>
<location filename="../../engine/analysis/summary.py" />
<source>Fit</source>
<translation>拟合</translation>
</message>
<message>
<location filename="../../engine/analysis/summary.py" />
<source>Statistic</source>
<translation>统计量</translation>
</message>
<message>
<location filename="../../engine/analysis/summary.py" />
<source>Linear regression of “{name}”, on {count} training rows</source>
<translation>“{name}”的线性回归，{count} 行训练数据</translation>
</message>
<message>
<location filename="../../engine/analysis/summary.py" />
<source>Multinomial logistic regression of “{name}”, on {count} training rows</source>
<translation>“{name}”的多项逻辑回归，{count} 行训练数据</translation>
</message>
<message>
<location filename="../../engine/analysis/summary.py" />
<source>Logistic regression of “{name}”, on {count} training rows</source>
<translation>“{name}”的逻辑回归，{count} 行训练数据</translation>
</message>
<message>
<location filename="../../engine/analysis/summary.py" />
<source>Logistic regression of “{name}” = “{level}”, on {count} training rows</source>
<translation>“{name}”=“{level}”的逻辑回归，{count} 行训练数据</translation>
</message>
<message>
<location filename="../../engine/analysis/summary.py" />
<source>Estimate</source>
<translation>估计值</translation>
</message>
<message>
<location filename="../../engine/analysis/summary.py" />
<source>Std. error</source>
<translation>标准误</translation>
</message>
<message>
<location filename="../../engine/analysis/summary.py" />
<source>p-value</source>
<translation>p 值</translation>
</message>
<message>
<location filename="../../engine/analysis/summary.py" />
<source>Odds ratio</source>
<translation>优势比</translation>
</message>
<message>
<location filename="../../engine/analysis/summary.py" />
<source>OR 2.5%</source>
<translation>OR 2.5%</translation>
</message>
<message>
<location filename="../../engine/analysis/summary.py" />
<source>OR 97.5%</source>
<translation>OR 97.5%</translation>
</message>
<message>
<location filename="../../engine/analysis/summary.py" />
<source>Est. 2.5%</source>
<translation>估计 2.5%</translation>
</message>
<message>
<location filename="../../engine/analysis/summary.py" />
<source>Est. 97.5%</source>
<translation>估计 97.5%</translation>
</message>
<message>
<location filename="../../engine/analysis/summary.py" />
<source>VIF</source>
<translation>VIF</translation>
</message>
<message>
<location filename="../../engine/analysis/summary.py" />
<source>Coefficients</source>
<translation>系数</translation>
</message>
<message>
<location filename="../../engine/analysis/summary.py" />
<source>Term</source>
<translation>项</translation>
</message>
<message>
<location filename="../../engine/analysis/summary.py" />
<source>all terms</source>
<translation>所有项</translation>
</message>
<message>
<location filename="../../engine/analysis/summary.py" />
<source>against “{name}”</source>
<translation>对比“{name}”</translation>
</message>
<message>
<location filename="../../engine/analysis/summary.py" />
<source>Method</source>
<translation>方法</translation>
</message>
<message>
<location filename="../../engine/analysis/summary.py" />
<source>df</source>
<translation>自由度</translation>
</message>
<message>
<location filename="../../engine/analysis/summary.py" />
<source>Joint tests</source>
<translation>联合检验</translation>
</message>
<message>
<location filename="../../engine/analysis/summary.py" />
<source>Joint test of</source>
<translation>联合检验</translation>
</message>
<message>
<location filename="../../engine/data/atomic.py" />
<source>“{name}” cannot be written: it is a folder or a device.</source>
<translation>无法写入“{name}”：它是文件夹或设备。</translation>
</message>
<message>
<location filename="../../engine/data/atomic.py" />
<source>“{name}” is read-only. Save under another name.</source>
<translation>“{name}”是只读的。请用其他名称保存。</translation>
</message>
<message>
<location filename="../../engine/data/atomic.py" />
<source>“{name}” was not written: the disk is full.</source>
<translation>未能写入“{name}”：磁盘已满。</translation>
</message>
<message>
<location filename="../../engine/data/atomic.py" />
<source>“{name}” was not written: there is no folder “{folder}”.</source>
<translation>未能写入“{name}”：文件夹“{folder}”不存在。</translation>
</message>
<message>
<location filename="../../engine/data/atomic.py" />
<source>“{name}” was not written: the folder “{folder}” is read-only, or the file is in use.</source>
<translation>未能写入“{name}”：文件夹“{folder}”是只读的，或文件正被占用。</translation>
</message>
<message>
<location filename="../../engine/data/atomic.py" />
<source>“{name}” was not written: {cause}.</source>
<translation>未能写入“{name}”：{cause}。</translation>
</message>
<message>
<location filename="../../engine/data/cells.py" />
<source>There is no room for {count} columns here.</source>
<translation>这里放不下 {count} 列。</translation>
</message>
<message>
<location filename="../../engine/data/cells.py" />
<source>“{text}” is not a class, and the limit is {limit}.</source>
<translation>“{text}”不是已有的类别，而类别数上限为 {limit}。</translation>
</message>
<message>
<location filename="../../engine/data/cells.py" />
<source>That is too much to paste into cells.</source>
<translation>内容太多，无法粘贴到单元格中。</translation>
</message>
<message>
<location filename="../../engine/data/draft.py" />
<source>The copy is damaged.</source>
<translation>副本已损坏。</translation>
</message>
<message>
<location filename="../../engine/data/examples.py" />
<source>1. A noisy line</source>
<translation>1. 带噪声的直线</translation>
</message>
<message>
<location filename="../../engine/data/examples.py" />
<source>The points are y = 1.5x + 0.5 with noise. Watch the weights close in on those two numbers.</source>
<translation>这些点由 y = 1.5x + 0.5 加噪声得到。看权重如何逼近这两个数。</translation>
</message>
<message>
<location filename="../../engine/data/examples.py" />
<source>2. A plane</source>
<translation>2. 平面</translation>
</message>
<message>
<location filename="../../engine/data/examples.py" />
<source>The points are y = −2·x1 + 3·x2 + 2 with noise. Colour shows the value.</source>
<translation>这些点由 y = −2·x1 + 3·x2 + 2 加噪声得到。颜色表示数值。</translation>
</message>
<message>
<location filename="../../engine/data/examples.py" />
<source>3. Two overlapping bands</source>
<translation>3. 两条重叠的带</translation>
</message>
<message>
<location filename="../../engine/data/examples.py" />
<source>No line separates these classes, so the loss stays well above 0: it nears 0.4146.</source>
<translation>没有直线能分开这两类，因此损失始终远大于 0，趋近 0.4146。</translation>
</message>
<message>
<location filename="../../engine/data/examples.py" />
<source>4. A triangle, with Adam</source>
<translation>4. 三角形（用 Adam）</translation>
</message>
<message>
<location filename="../../engine/data/examples.py" />
<source>The label is 1 where x1 + x2 &lt; 1. The boundary finds that diagonal and keeps sharpening.</source>
<translation>x1 + x2 &lt; 1 处的标签为 1。决策边界会找到这条对角线，并越来越分明。</translation>
</message>
<message>
<location filename="../../engine/data/examples.py" />
<source>5. Eight steps</source>
<translation>5. 八步</translation>
</message>
<message>
<location filename="../../engine/data/examples.py" />
<source>The points are y = 0.1x + 0.3 with noise. Eight large steps bring the slope near 0.09.</source>
<translation>这些点由 y = 0.1x + 0.3 加噪声得到。八大步之后斜率接近 0.09。</translation>
</message>
<message>
<location filename="../../engine/data/examples.py" />
<source>6. Seventeen points, one at a time</source>
<translation>6. 十七个点，逐点更新</translation>
</message>
<message>
<location filename="../../engine/data/examples.py" />
<source>Each epoch takes 17 small steps, one for each point in order. R² nears 0.68.</source>
<translation>每轮走 17 小步，按顺序每个点一步。R² 趋近 0.68。</translation>
</message>
<message>
<location filename="../../engine/data/examples.py" />
<source>7. Two bell curves, in batches</source>
<translation>7. 两条钟形曲线，分批训练</translation>
</message>
<message>
<location filename="../../engine/data/examples.py" />
<source>Hollow points are held out. The weight nears 6.9 and the intercept −3.45.</source>
<translation>空心点是留出的点。权重趋近 6.9，截距趋近 −3.45。</translation>
</message>
<message>
<location filename="../../engine/data/examples.py" />
<source>Anscombe's quartet (F. J. Anscombe, 1973): four very different sets with the same fitted line.</source>
<translation>安斯库姆四重奏（F. J. Anscombe，1973）：四组截然不同的数据，拟合直线却相同。</translation>
</message>
<message>
<location filename="../../engine/data/examples.py" />
<source>Palmer penguins</source>
<translation>帕尔默企鹅</translation>
</message>
<message>
<location filename="../../engine/data/examples.py" />
<source>Three species by their bills. Data: Gorman, Palmer Station LTER; Horst, Hill and Gorman (CC0).</source>
<translation>按喙区分三种企鹅。数据：Gorman，Palmer Station LTER；Horst、Hill 和 Gorman（CC0）。</translation>
</message>
<message>
<location filename="../../engine/data/examples.py" />
<source>Engel's food spending</source>
<translation>恩格尔食品支出数据</translation>
</message>
<message>
<location filename="../../engine/data/examples.py" />
<source>Income and food spending of 235 Belgian households. Data: Ernst Engel, 1857 (public domain).</source>
<translation>比利时 235 户家庭的收入与食品支出。数据：Ernst Engel，1857（公有领域）。</translation>
</message>
<message>
<location filename="../../engine/data/examples.py" />
<source>Longley's employment</source>
<translation>朗利就业数据</translation>
</message>
<message>
<location filename="../../engine/data/examples.py" />
<source>Six features that all rise together, a hard case. Data: J. W. Longley, 1967 (public domain).</source>
<translation>六个特征同步上升，是个难题。数据：J. W. Longley，1967（公有领域）。</translation>
</message>
<message>
<location filename="../../engine/data/examples.py" />
<source>Anscombe I</source>
<translation>安斯库姆 I</translation>
</message>
<message>
<location filename="../../engine/data/examples.py" />
<source>Anscombe II</source>
<translation>安斯库姆 II</translation>
</message>
<message>
<location filename="../../engine/data/examples.py" />
<source>Anscombe III</source>
<translation>安斯库姆 III</translation>
</message>
<message>
<location filename="../../engine/data/examples.py" />
<source>Anscombe IV</source>
<translation>安斯库姆 IV</translation>
</message>
<message>
<location filename="../../engine/data/files.py" />
<source>“{name}” is a folder, not a file.</source>
<translation>“{name}”是文件夹，不是文件。</translation>
</message>
<message>
<location filename="../../engine/data/files.py" />
<source>There is no file “{path}”.</source>
<translation>文件“{path}”不存在。</translation>
</message>
<message>
<location filename="../../engine/data/files.py" />
<source>“{name}” cannot be read: {cause}.</source>
<translation>无法读取“{name}”：{cause}。</translation>
</message>
<message>
<location filename="../../engine/data/files.py" />
<source>“{name}” is larger than {limit} MB.</source>
<translation>“{name}”超过了 {limit} MB。</translation>
</message>
<message>
<location filename="../../engine/data/generators.py" />
<source>Line</source>
<translation>直线</translation>
</message>
<message>
<location filename="../../engine/data/generators.py" />
<source>Curve</source>
<translation>曲线</translation>
</message>
<message>
<location filename="../../engine/data/generators.py" />
<source>Sine</source>
<translation>正弦曲线</translation>
</message>
<message>
<location filename="../../engine/data/generators.py" />
<source>Line with outliers</source>
<translation>带离群点的直线</translation>
</message>
<message>
<location filename="../../engine/data/generators.py" />
<source>Blobs</source>
<translation>团簇</translation>
</message>
<message>
<location filename="../../engine/data/generators.py" />
<source>Moons</source>
<translation>双月</translation>
</message>
<message>
<location filename="../../engine/data/generators.py" />
<source>Circles</source>
<translation>同心圆</translation>
</message>
<message>
<location filename="../../engine/data/generators.py" />
<source>XOR</source>
<translation>异或</translation>
</message>
<message>
<location filename="../../engine/data/populations.py" />
<source>The true function is for another number of classes.</source>
<translation>真实函数的类别数与当前模型不符。</translation>
</message>
<message>
<location filename="../../engine/data/populations.py" />
<source>A fit that has diverged cannot be the truth.</source>
<translation>已发散的拟合不能作为真实函数。</translation>
</message>
<message>
<location filename="../../engine/data/populations.py" />
<source>The true function or a term is undefined at some of the points.</source>
<translation>真实函数或某一项在部分点上没有定义。</translation>
</message>
<message>
<location filename="../../engine/data/renaming.py" />
<source>A name cannot be empty.</source>
<translation>名称不能为空。</translation>
</message>
<message>
<location filename="../../engine/data/renaming.py" />
<source>The name “{name}” is taken. Choose another.</source>
<translation>名称“{name}”已被使用。请换一个。</translation>
</message>
<message>
<location filename="../../engine/data/saved.py" />
<source>This version of Fitscope has no setting “{name}”.</source>
<translation>此版本的 Fitscope 没有“{name}”这项设置。</translation>
</message>
<message>
<location filename="../../engine/data/saved.py" />
<source>The setting “{name}” has the wrong kind of value.</source>
<translation>设置“{name}”的值类型不对。</translation>
</message>
<message>
<location filename="../../engine/data/saved.py" />
<source>This is too much to save in one file. Remove some pinned runs or rows.</source>
<translation>内容太多，无法存入一个文件。请移除一些固定项或数据行。</translation>
</message>
<message>
<location filename="../../engine/data/saved.py" />
<source>“{name}” is damaged: it is cut short or is not valid JSON.</source>
<translation>“{name}”已损坏：文件不完整，或不是有效的 JSON。</translation>
</message>
<message>
<location filename="../../engine/data/saved.py" />
<source>“{name}” is not a Fitscope file.</source>
<translation>“{name}”不是 Fitscope 文件。</translation>
</message>
<message>
<location filename="../../engine/data/saved.py" />
<source>“{name}” was saved by a newer Fitscope. Update Fitscope to open it.</source>
<translation>“{name}”由更新版本的 Fitscope 保存。请升级 Fitscope 后再打开。</translation>
</message>
<message>
<location filename="../../engine/data/saved.py" />
<source>“{name}” is damaged ({detail}).</source>
<translation>“{name}”已损坏（{detail}）。</translation>
</message>
<message>
<location filename="../../engine/data/saved.py" />
<source>“{name}” cannot be opened. {cause}</source>
<translation>无法打开“{name}”。{cause}</translation>
</message>
<message>
<location filename="../../engine/data/second_table.py" />
<source>“{file}” lacks what the model needs: {names}. Its columns are: {columns}.</source>
<translation>“{file}”缺少模型所需的列：{names}。它的列有：{columns}。</translation>
</message>
<message>
<location filename="../../engine/data/second_table.py" />
<source>“{file}” has no rows of data.</source>
<translation>“{file}”中没有数据行。</translation>
</message>
<message>
<location filename="../../engine/data/second_table.py" />
<source>set</source>
<translation>数据集</translation>
</message>
<message>
<location filename="../../engine/data/second_table.py" />
<source>training</source>
<translation>训练</translation>
</message>
<message>
<location filename="../../engine/data/second_table.py" />
<source>test</source>
<translation>测试集</translation>
</message>
<message>
<location filename="../../engine/data/table/build.py" />
<source>Row {row} has {count} cells where the table has {width} columns: “{text}”. Correct that row, or choose another separator or header row.</source>
<translation>第 {row} 行有 {count} 个单元格，而表格有 {width} 列：“{text}”。请更正该行，或另选分隔符或表头行。</translation>
</message>
<message>
<location filename="../../engine/data/table/build.py" />
<source>Column {row} is skipped as a summary of other columns: “{text}”.</source>
<translation>第 {row} 列是其他列的汇总，已跳过：“{text}”。</translation>
</message>
<message>
<location filename="../../engine/data/table/build.py" />
<source>Column {row} is skipped: “{text}”.</source>
<translation>已跳过第 {row} 列：“{text}”。</translation>
</message>
<message>
<location filename="../../engine/data/table/build.py" />
<source>Row {row} is skipped as a summary of other rows: “{text}”.</source>
<translation>第 {row} 行是其他行的汇总，已跳过：“{text}”。</translation>
</message>
<message>
<location filename="../../engine/data/table/build.py" />
<source>Row {row} is skipped: “{text}”.</source>
<translation>已跳过第 {row} 行：“{text}”。</translation>
</message>
<message>
<location filename="../../engine/data/table/build.py" />
<source>Other rows skipped as not data: {count}.</source>
<translation>另跳过 {count} 个非数据行。</translation>
</message>
<message>
<location filename="../../engine/data/table/build.py" />
<source>Empty rows skipped: {count}.</source>
<translation>已跳过 {count} 个空行。</translation>
</message>
<message>
<location filename="../../engine/data/table/build.py" />
<source>The table is in {range}; the cells beside it are skipped.</source>
<translation>表格位于 {range}，旁边的单元格已跳过。</translation>
</message>
<message>
<location filename="../../engine/data/table/choosing.py" />
<source>numbers, and text such as “{word}”</source>
<translation>数值，以及“{word}”等文本</translation>
</message>
<message>
<location filename="../../engine/data/table/choosing.py" />
<source>nothing</source>
<translation>空</translation>
</message>
<message>
<location filename="../../engine/data/table/choosing.py" />
<source>{count} kinds: {some}</source>
<translation>{count} 种：{some}</translation>
</message>
<message>
<location filename="../../engine/data/table/choosing.py" />
<source>{low} to {high}</source>
<translation>{low} 至 {high}</translation>
</message>
<message>
<location filename="../../engine/data/table/choosing.py" />
<source>{missing} missing; {holds}</source>
<translation>缺失 {missing} 个；{holds}</translation>
</message>
<message>
<location filename="../../engine/data/table/column_cells.py" />
<source>Row {row} of “{name}” has the formula {formula} but no stored value. Open the file in a spreadsheet and save it again.</source>
<translation>“{name}”的第 {row} 行有公式 {formula}，但没有保存计算结果。请用电子表格软件打开该文件并重新保存。</translation>
</message>
<message>
<location filename="../../engine/data/table/column_cells.py" />
<source>In “{name}”, {text} is read as {value}.</source>
<translation>在“{name}”中，{text} 读作 {value}。</translation>
</message>
<message>
<location filename="../../engine/data/table/delimited.py" />
<source>This is not a table: a line has over {limit} characters.</source>
<translation>这不是表格：有一行超过了 {limit} 个字符。</translation>
</message>
<message>
<location filename="../../engine/data/table/delimited.py" />
<source>Row {row} has a quotation mark that is never closed, or a huge cell.</source>
<translation>第 {row} 行有未闭合的引号，或有过大的单元格。</translation>
</message>
<message>
<location filename="../../engine/data/table/formula.py" />
<source>“{name}” cannot be both the target and a feature.</source>
<translation>“{name}”不能既是目标又是特征。</translation>
</message>
<message>
<location filename="../../engine/data/table/formula.py" />
<source>“{name}” is used both as numbers and, in C(), as a category.</source>
<translation>“{name}”既用作数值，又在 C() 中用作分类变量。</translation>
</message>
<message>
<location filename="../../engine/data/table/label_column.py" />
<source>In “{name}”, labels spelled alike count as one, such as “{usual}” and “{other}”.</source>
<translation>在“{name}”中，写法相近的标签视为同一个，如“{usual}”和“{other}”。</translation>
</message>
<message>
<location filename="../../engine/data/table/layout.py" />
<source>Row {row} cannot be the header: it holds no names.</source>
<translation>第 {row} 行不能作表头：其中没有名称。</translation>
</message>
<message>
<location filename="../../engine/data/table/names.py" />
<source>column {number}</source>
<translation>第 {number} 列</translation>
</message>
<message>
<location filename="../../engine/data/table/number_column.py" />
<source>“{name}” is in percent: 50% is read as 0.5.</source>
<translation>“{name}”是百分数：50% 读作 0.5。</translation>
</message>
<message>
<location filename="../../engine/data/table/number_column.py" />
<source>“{name}” is read without its unit, {unit}.</source>
<translation>读取“{name}”时已去掉单位 {unit}。</translation>
</message>
<message>
<location filename="../../engine/data/table/number_column.py" />
<source>“{word}” in row {row} of “{name}” could be {point} or {comma}. Choose the decimal mark.</source>
<translation>“{name}”第 {row} 行的“{word}”可能是 {point}，也可能是 {comma}。请选择小数点符号。</translation>
</message>
<message>
<location filename="../../engine/data/table/number_column.py" />
<source>In “{name}”, the comma in {text} marks thousands.</source>
<translation>在“{name}”中，{text} 里的逗号是千位分隔符。</translation>
</message>
<message>
<location filename="../../engine/data/table/options.py" />
<source>Tab</source>
<translation>制表符</translation>
</message>
<message>
<location filename="../../engine/data/table/options.py" />
<source>Semicolon</source>
<translation>分号</translation>
</message>
<message>
<location filename="../../engine/data/table/options.py" />
<source>Comma</source>
<translation>逗号</translation>
</message>
<message>
<location filename="../../engine/data/table/options.py" />
<source>Vertical bar</source>
<translation>竖线</translation>
</message>
<message>
<location filename="../../engine/data/table/options.py" />
<source>Full-width comma</source>
<translation>全角逗号</translation>
</message>
<message>
<location filename="../../engine/data/table/options.py" />
<source>Spaces</source>
<translation>空格</translation>
</message>
<message>
<location filename="../../engine/data/table/options.py" />
<source>Point</source>
<translation>圆点</translation>
</message>
<message>
<location filename="../../engine/data/table/options.py" />
<source>“{text}” is not a range of cells such as A1:C20.</source>
<translation>“{text}”不是 A1:C20 这样的单元格区域。</translation>
</message>
<message>
<location filename="../../engine/data/table/read.py" />
<source>This file is not text in the encoding {encoding}.</source>
<translation>此文件不是 {encoding} 编码的文本。</translation>
</message>
<message>
<location filename="../../engine/data/table/read.py" />
<source>This is not a table: it holds binary data or control characters, or its encoding is unusual. Save it as CSV in UTF-8, or as xlsx.</source>
<translation>这不是表格：它含有二进制数据或控制字符，或者编码不常见。请将它另存为 UTF-8 编码的 CSV，或 xlsx。</translation>
</message>
<message>
<location filename="../../engine/data/table/read.py" />
<source>Of {count} sheets, “{name}” is read.</source>
<translation>共有 {count} 个工作表，读取的是“{name}”。</translation>
</message>
<message>
<location filename="../../engine/data/table/read.py" />
<source>The text is read as {guess}. If it looks wrong, choose the encoding.</source>
<translation>文本按 {guess} 读取。如有乱码，请选择编码。</translation>
</message>
<message>
<location filename="../../engine/data/table/read.py" />
<source>The separator must be one character, and not a quotation mark or a line end.</source>
<translation>分隔符必须是单个字符，且不能是引号或换行符。</translation>
</message>
<message>
<location filename="../../engine/data/table/read.py" />
<source>The decimal mark must be a point or a comma.</source>
<translation>小数点符号必须是圆点或逗号。</translation>
</message>
<message>
<location filename="../../engine/data/table/read.py" />
<source>There is no encoding “{name}”.</source>
<translation>没有名为“{name}”的编码。</translation>
</message>
<message>
<location filename="../../engine/data/table/reading.py" />
<source>Pasted table</source>
<translation>粘贴的表格</translation>
</message>
<message>
<location filename="../../engine/data/table/reading.py" />
<source>Predicting “{target}” from “{feature}”.</source>
<translation>用“{feature}”预测“{target}”。</translation>
</message>
<message>
<location filename="../../engine/data/table/reading.py" />
<source>Predicting “{target}” from the {count} other columns.</source>
<translation>用其余 {count} 列预测“{target}”。</translation>
</message>
<message>
<location filename="../../engine/data/table/reading.py" />
<source>Predicting “{target}” from {count} of {total} columns.</source>
<translation>用 {total} 列中的 {count} 列预测“{target}”。</translation>
</message>
<message>
<location filename="../../engine/data/table/reading.py" />
<source>separator: {name}</source>
<translation>以{name}分隔</translation>
</message>
<message>
<location filename="../../engine/data/table/reading.py" />
<source>decimal comma</source>
<translation>逗号作小数点</translation>
</message>
<message>
<location filename="../../engine/data/table/reading.py" />
<source>header in row {row}</source>
<translation>表头在第 {row} 行</translation>
</message>
<message>
<location filename="../../engine/data/table/reading.py" />
<source>no header</source>
<translation>无表头</translation>
</message>
<message>
<location filename="../../engine/data/table/reading.py" />
<source>Read {rows} rows ({how}).</source>
<translation>已读取 {rows} 行（{how}）。</translation>
</message>
<message>
<location filename="../../engine/data/table/reading.py" />
<source>Read {rows} rows.</source>
<translation>已读取 {rows} 行。</translation>
</message>
<message>
<location filename="../../engine/data/table/reading.py" />
<source>Remarks to review: {count}.</source>
<translation>有 {count} 条说明待查看。</translation>
</message>
<message>
<location filename="../../engine/data/table/roles.py" />
<source>The table has only one column, “{name}”; a fit needs two. Check the separator.</source>
<translation>表格只有“{name}”一列，而拟合需要两列。请检查分隔符。</translation>
</message>
<message>
<location filename="../../engine/data/table/roles.py" />
<source>No column is left to predict. Choose fewer features.</source>
<translation>没有剩余的列可供预测。请少选一些特征。</translation>
</message>
<message>
<location filename="../../engine/data/table/roles.py" />
<source>There is no column “{name}”. The columns are: {names}.</source>
<translation>没有“{name}”这一列。现有的列：{names}。</translation>
</message>
<message>
<location filename="../../engine/data/table/roles.py" />
<source>“{name}” ({count})</source>
<translation>“{name}”（{count}）</translation>
</message>
<message>
<location filename="../../engine/data/table/roles.py" />
<source>1 of {total} rows is left out for a missing value in {columns}.</source>
<translation>{total} 行中有 1 行因 {columns} 有缺失值而被排除。</translation>
</message>
<message>
<location filename="../../engine/data/table/roles.py" />
<source>{count} of {total} rows are left out for a missing value in {columns}.</source>
<translation>{total} 行中有 {count} 行因 {columns} 有缺失值而被排除。</translation>
</message>
<message>
<location filename="../../engine/data/table/search.py" />
<source>The range {range} is empty.</source>
<translation>区域 {range} 是空的。</translation>
</message>
<message>
<location filename="../../engine/data/table/search.py" />
<source>There are no rows of data: the table is empty.</source>
<translation>没有数据行：表格是空的。</translation>
</message>
<message>
<location filename="../../engine/data/table/search.py" />
<source>Several sheets hold a table. Choose one.</source>
<translation>多个工作表含有数据表，请选择一个。</translation>
</message>
<message>
<location filename="../../engine/data/table/search.py" />
<source>all of them as one</source>
<translation>全部合为一张表</translation>
</message>
<message>
<location filename="../../engine/data/table/search.py" />
<source>This sheet holds several tables. Choose one.</source>
<translation>此工作表中有多张表格，请选择一张。</translation>
</message>
<message>
<location filename="../../engine/data/table/search.py" />
<source>Each row is a variable</source>
<translation>每行是一个变量</translation>
</message>
<message>
<location filename="../../engine/data/table/search.py" />
<source>Each column is a variable</source>
<translation>每列是一个变量</translation>
</message>
<message>
<location filename="../../engine/data/table/search.py" />
<source>The variables seem to lie in rows. Choose how to read them.</source>
<translation>变量似乎是按行排列的，请选择读取方式。</translation>
</message>
<message>
<location filename="../../engine/data/table/sheet.py" />
<source>The table has more than {limit} different texts.</source>
<translation>表格中不同的文本超过了 {limit} 种。</translation>
</message>
<message>
<location filename="../../engine/data/table/statistical.py" />
<source>This {kind} file cannot be read: {cause}</source>
<translation>无法读取此 {kind} 文件：{cause}</translation>
</message>
<message>
<location filename="../../engine/data/table/time_column.py" />
<source>{count} seconds</source>
<translation>{count} 秒</translation>
</message>
<message>
<location filename="../../engine/data/table/time_column.py" />
<source>“{text}” in “{name}” could be {one} or {other}. Choose the order of day and month.</source>
<translation>“{name}”中的“{text}”可能是 {one}，也可能是 {other}。请选择日和月的顺序。</translation>
</message>
<message>
<location filename="../../engine/data/table/unused.py" />
<source>“{name}” is filled only at the top, so it is not used unless you choose it.</source>
<translation>“{name}”只有开头几行有值，因此除非选中，否则不使用。</translation>
</message>
<message>
<location filename="../../engine/data/table/unused.py" />
<source>“{name}” is worked out from other columns, so it is not used unless you choose it.</source>
<translation>“{name}”由其他列计算得出，因此除非选中，否则不使用。</translation>
</message>
<message>
<location filename="../../engine/data/table/unused.py" />
<source>“{name}” holds dates or times, so it is not used unless you choose it.</source>
<translation>“{name}”是日期或时间，除非选中，否则不使用。</translation>
</message>
<message>
<location filename="../../engine/data/table/unused.py" />
<source>“{name}” is empty, so it is not used.</source>
<translation>“{name}”是空列，因此未使用。</translation>
</message>
<message>
<location filename="../../engine/data/table/unused.py" />
<source>“{name}” numbers the rows, so it is not used unless you choose it.</source>
<translation>“{name}”是行的编号，除非选中，否则不使用。</translation>
</message>
<message>
<location filename="../../engine/data/table/unused.py" />
<source>“{name}” is all ones, which the intercept stands for, so it is not used.</source>
<translation>“{name}”全为 1，与截距作用相同，因此不使用。</translation>
</message>
<message>
<location filename="../../engine/data/table/unused.py" />
<source>“{name}” holds free text, so it is not used unless you choose it.</source>
<translation>“{name}”是自由文本，除非选中，否则不使用。</translation>
</message>
<message>
<location filename="../../engine/data/table/workbook.py" />
<source>There is no sheet “{name}”. The sheets are: {names}.</source>
<translation>没有“{name}”这个工作表。现有的工作表：{names}。</translation>
</message>
<message>
<location filename="../../engine/data/table/workbook.py" />
<source>The program that reads workbooks stopped ({cause}). Save the sheet as CSV.</source>
<translation>读取工作簿的程序意外停止（{cause}）。请将工作表另存为 CSV。</translation>
</message>
<message>
<location filename="../../engine/data/table/workbook.py" />
<source>This workbook did not open in {count} s. Save the sheet as CSV.</source>
<translation>此工作簿未能在 {count} 秒内打开。请将工作表另存为 CSV。</translation>
</message>
<message>
<location filename="../../engine/data/table/workbook.py" />
<source>This workbook has a password. Save a copy without one.</source>
<translation>此工作簿设有密码。请另存一份无密码的副本。</translation>
</message>
<message>
<location filename="../../engine/data/table/workbook.py" />
<source>This workbook is too large: a sheet may span {cells} cells, and the file unpack to {size} MB. Delete any cells far from the table, or save the sheet as CSV.</source>
<translation>此工作簿过大：工作表最多可跨 {cells} 个单元格，文件解压后最大 {size} MB。请删除远离表格的单元格，或将工作表另存为 CSV。</translation>
</message>
<message>
<location filename="../../engine/data/table/workbook.py" />
<source>This file is damaged, or is not a workbook in xlsx, xls or ods format.</source>
<translation>此文件已损坏，或不是 xlsx、xls、ods 格式的工作簿。</translation>
</message>
<message>
<location filename="../../engine/export/files.py" />
<source>It trains up to epoch {epoch}.</source>
<translation>它会训练到第 {epoch} 轮。</translation>
</message>
<message>
<location filename="../../engine/export/files.py" />
<source>Keep “{name}”, its data, beside it.</source>
<translation>请把它的数据文件“{name}”放在同一文件夹中。</translation>
</message>
<message>
<location filename="../../engine/export/files.py" />
<source>It predicts {name}.</source>
<translation>它预测的是 {name}。</translation>
</message>
<message>
<location filename="../../engine/export/files.py" />
<source>It takes rows of: {features}.</source>
<translation>它的每行输入为：{features}。</translation>
</message>
<message>
<location filename="../../engine/export/files.py" />
<source>Exported “{name}”.</source>
<translation>已导出“{name}”。</translation>
</message>
<message>
<location filename="../../engine/export/files.py" />
<source>{name} ({codes})</source>
<translation>{name}（{codes}）</translation>
</message>
<message>
<location filename="../../engine/export/kinds.py" />
<source>“{name}” must end in one of: {suffixes}.</source>
<translation>“{name}”必须以下列后缀之一结尾：{suffixes}。</translation>
</message>
<message>
<location filename="../../engine/export/kinds.py" />
<source>A script called “{name}” would hide Python's module of that name. Choose another.</source>
<translation>名为“{name}”的脚本会遮蔽 Python 的同名模块。请换一个名称。</translation>
</message>
<message>
<location filename="../../engine/export/kinds.py" />
<source>“{name}” is the file that the data came from. Choose another name.</source>
<translation>“{name}”是数据的来源文件。请换一个名称。</translation>
</message>
<message>
<location filename="../../engine/export/notebook.py" />
<source>The data</source>
<translation>数据</translation>
</message>
<message>
<location filename="../../engine/export/notebook.py" />
<source>Each row is a point: its features, and then its target.</source>
<translation>每一行是一个样本：先是各个特征，然后是目标。</translation>
</message>
<message>
<location filename="../../engine/export/notebook.py" />
<source>Rows that the model cannot use are left out.</source>
<translation>模型无法使用的行已略去。</translation>
</message>
<message>
<location filename="../../engine/export/notebook.py" />
<source>The model</source>
<translation>模型</translation>
</message>
<message>
<location filename="../../engine/export/notebook.py" />
<source>`Normalization` scales each term by the training rows, so that one rate suits every weight.</source>
<translation>`Normalization` 按训练样本对每一项做标准化，使同一个学习率适合所有权重。</translation>
</message>
<message>
<location filename="../../engine/export/notebook.py" />
<source>`Dense` is the regression itself: a weighted sum of the terms.</source>
<translation>`Dense` 就是回归本身：各项的加权和。</translation>
</message>
<message>
<location filename="../../engine/export/notebook.py" />
<source>Its activation turns that sum into a probability.</source>
<translation>它的激活函数把这个和变成概率。</translation>
</message>
<message>
<location filename="../../engine/export/notebook.py" />
<source>The fit</source>
<translation>拟合结果</translation>
</message>
<message>
<location filename="../../engine/export/notebook.py" />
<source>Calling the model gives its predictions.</source>
<translation>调用模型即可得到预测值。</translation>
</message>
<message>
<location filename="../../engine/export/notebook.py" />
<source>The weights</source>
<translation>权重</translation>
</message>
<message>
<location filename="../../engine/export/notebook.py" />
<source>These are the numbers of the equation, in the data's own units.</source>
<translation>这些就是方程中的系数，使用数据本身的单位。</translation>
</message>
<message>
<location filename="../../engine/export/notebook.py" />
<source>Logistic regression in Keras</source>
<translation>用 Keras 做逻辑回归</translation>
</message>
<message>
<location filename="../../engine/export/notebook.py" />
<source>Linear regression in Keras</source>
<translation>用 Keras 做线性回归</translation>
</message>
<message>
<location filename="../../engine/export/notebook.py" />
<source>This run was exported from Fitscope. It needs TensorFlow, Keras 3, NumPy and Matplotlib.</source>
<translation>本次训练由 Fitscope 导出。运行需要 TensorFlow、Keras 3、NumPy 和 Matplotlib。</translation>
</message>
<message>
<location filename="../../engine/export/notebook.py" />
<source>It takes the same steps as Fitscope, and ends at the same weights.</source>
<translation>它的每一步都与 Fitscope 相同，最终得到相同的权重。</translation>
</message>
<message>
<location filename="../../engine/export/notebook.py" />
<source>**Keras has no equal of: {features}.** So `fit` trains without that, and does not end at Fitscope's weights. The next section does.</source>
<translation>**Keras 没有与以下内容对应的功能：{features}**。因此 `fit` 训练时不使用它，得到的权重与 Fitscope 不同。下一节会得到相同的权重。</translation>
</message>
<message>
<location filename="../../engine/export/notebook.py" />
<source>**Keras has no equal of Fitscope's batches:** it deals the rows in its own way, so it does not end at quite the same weights.</source>
<translation>**Keras 划分批次的方式与 Fitscope 不同**，因此最终的权重不会完全一致。</translation>
</message>
<message>
<location filename="../../engine/export/notebook.py" />
<source>`compile` chooses the optimizer and the loss, and `fit` runs the epochs.</source>
<translation>`compile` 选择优化器和损失函数，`fit` 逐轮训练。</translation>
</message>
<message>
<location filename="../../engine/export/notebook.py" />
<source>This loop repeats Fitscope's run in TensorFlow, and puts its weights in the model.</source>
<translation>下面的循环用 TensorFlow 重现 Fitscope 的训练，并把得到的权重放入模型。</translation>
</message>
<message>
<location filename="../../engine/export/notebook.py" />
<source>What Keras lacks</source>
<translation>Keras 没有的部分</translation>
</message>
<message>
<location filename="../../engine/export/notebook_keras.py" />
<source>steps in decorrelated terms</source>
<translation>在去相关后的各项上更新</translation>
</message>
<message>
<location filename="../../engine/export/notebook_keras.py" />
<source>an L1 step that sets weights to exactly zero</source>
<translation>能把权重恰好变为零的 L1 更新</translation>
</message>
<message>
<location filename="../../engine/export/predicted_table.py" />
<source>prediction of the optimum</source>
<translation>最优解的预测值</translation>
</message>
<message>
<location filename="../../engine/export/predicted_table.py" />
<source>95% confidence from</source>
<translation>95% 置信下限</translation>
</message>
<message>
<location filename="../../engine/export/predicted_table.py" />
<source>95% confidence to</source>
<translation>95% 置信上限</translation>
</message>
<message>
<location filename="../../engine/export/predicted_table.py" />
<source>95% prediction from</source>
<translation>95% 预测下限</translation>
</message>
<message>
<location filename="../../engine/export/predicted_table.py" />
<source>95% prediction to</source>
<translation>95% 预测上限</translation>
</message>
<message>
<location filename="../../engine/export/predicted_table.py" />
<source>predicted {name}</source>
<translation>{name} 的预测值</translation>
</message>
<message>
<location filename="../../engine/export/predicted_table.py" />
<source>{name} from</source>
<translation>{name} 下限</translation>
</message>
<message>
<location filename="../../engine/export/predicted_table.py" />
<source>{name} to</source>
<translation>{name} 上限</translation>
</message>
<message>
<location filename="../../engine/export/predicted_table.py" />
<source>not predicted because</source>
<translation>未预测的原因</translation>
</message>
<message>
<location filename="../../engine/export/predicted_table.py" />
<source>Rows predicted: {done} of {total}.</source>
<translation>已预测 {done} 行，共 {total} 行。</translation>
</message>
<message>
<location filename="../../engine/export/predicted_table.py" />
<source>Row {rows} is not predicted: {reason}.</source>
<translation>第 {rows} 行未预测：{reason}。</translation>
</message>
<message>
<location filename="../../engine/export/predicted_table.py" />
<source>{count} rows ({rows}) are not predicted: {reason}.</source>
<translation>{count} 行（行号 {rows}）未预测：{reason}。</translation>
</message>
<message>
<location filename="../../engine/export/predicted_table.py" />
<source>The run is not at the optimum, on which the intervals are centred.</source>
<translation>本次训练未达到最优解，而区间以最优解为中心。</translation>
</message>
<message>
<location filename="../../engine/export/report_sections.py" />
<source>Trained</source>
<translation>训练所得</translation>
</message>
<message>
<location filename="../../engine/export/report_sections.py" />
<source>Result</source>
<translation>结果</translation>
</message>
<message>
<location filename="../../engine/export/report_sections.py" />
<source>Summary</source>
<translation>模型摘要</translation>
</message>
<message>
<location filename="../../engine/export/report_sections.py" />
<source>Metrics</source>
<translation>指标</translation>
</message>
<message>
<location filename="../../engine/export/run_tables.py" />
<source>{optimizer} at a learning rate of {rate} is shown at epoch {epoch}, before its end.</source>
<translation>{optimizer}，学习率 {rate}；这里显示的是第 {epoch} 轮，训练尚未结束。</translation>
</message>
<message>
<location filename="../../engine/export/run_tables.py" />
<source>{optimizer} at a learning rate of {rate} converged at epoch {epoch}.</source>
<translation>{optimizer}，学习率 {rate}，在第 {epoch} 轮收敛。</translation>
</message>
<message>
<location filename="../../engine/export/run_tables.py" />
<source>{optimizer} at a learning rate of {rate} finished at epoch {epoch}.</source>
<translation>{optimizer}，学习率 {rate}，在第 {epoch} 轮结束。</translation>
</message>
<message>
<location filename="../../engine/export/run_tables.py" />
<source>{optimizer} at a learning rate of {rate} diverged after epoch {epoch}.</source>
<translation>{optimizer}，学习率 {rate}，在第 {epoch} 轮之后发散。</translation>
</message>
<message>
<location filename="../../engine/export/run_tables.py" />
<source>With: {aids}.</source>
<translation>另外：{aids}。</translation>
</message>
<message>
<location filename="../../engine/export/run_tables.py" />
<source>Rows</source>
<translation>行数</translation>
</message>
<message>
<location filename="../../engine/export/run_tables.py" />
<source>{part}: actual ↓, predicted →</source>
<translation>{part}：实际 ↓，预测 →</translation>
</message>
<message>
<location filename="../../engine/export/run_tables.py" />
<source>Setting</source>
<translation>设置项</translation>
</message>
<message>
<location filename="../../engine/export/run_tables.py" />
<source>Formula</source>
<translation>公式</translation>
</message>
<message>
<location filename="../../engine/export/run_tables.py" />
<source>Row weights</source>
<translation>样本权重</translation>
</message>
<message>
<location filename="../../engine/export/run_tables.py" />
<source>Trials</source>
<translation>试验次数</translation>
</message>
<message>
<location filename="../../engine/export/sheets.py" />
<source>validation</source>
<translation>验证集</translation>
</message>
<message>
<location filename="../../engine/export/sheets.py" />
<source>left out</source>
<translation>已排除</translation>
</message>
<message>
<location filename="../../engine/export/sheets.py" />
<source>part</source>
<translation>子集</translation>
</message>
<message>
<location filename="../../engine/export/sheets.py" />
<source>residual</source>
<translation>残差</translation>
</message>
<message>
<location filename="../../engine/export/sheets.py" />
<source>accuracy</source>
<translation>准确率</translation>
</message>
<message>
<location filename="../../engine/export/sheets.py" />
<source>loss + penalty</source>
<translation>损失 + 正则项</translation>
</message>
<message>
<location filename="../../engine/export/sheets.py" />
<source>validation loss</source>
<translation>验证损失</translation>
</message>
<message>
<location filename="../../engine/export/sheets.py" />
<source>validation {value}</source>
<translation>验证 {value}</translation>
</message>
<message>
<location filename="../../engine/export/sheets.py" />
<source>epoch</source>
<translation>轮次</translation>
</message>
<message>
<location filename="../../engine/export/sheets.py" />
<source>loss</source>
<translation>损失</translation>
</message>
<message>
<location filename="../../engine/export/summary.py" />
<source>HTML (for Word)</source>
<translation>HTML（用于 Word）</translation>
</message>
<message>
<location filename="../../engine/export/summary.py" />
<source>Text</source>
<translation>文字</translation>
</message>
<message>
<location filename="../../engine/export/summary.py" />
<source>Markdown</source>
<translation>Markdown</translation>
</message>
<message>
<location filename="../../engine/export/summary.py" />
<source>LaTeX</source>
<translation>LaTeX</translation>
</message>
<message>
<location filename="../../engine/export/summary.py" />
<source>CSV</source>
<translation>CSV</translation>
</message>
<message>
<location filename="../../engine/lessons/changes.py" />
<source>Points changed: {count}. This step allows {most}.</source>
<translation>改动了 {count} 个点，本步骤最多允许 {most} 个。</translation>
</message>
<message>
<location filename="../../engine/lessons/changes.py" />
<source>This step does not allow changing “{name}”.</source>
<translation>本步骤不允许改变“{name}”。</translation>
</message>
<message>
<location filename="../../engine/lessons/changes.py" />
<source>This step does not allow that change of the model.</source>
<translation>本步骤不允许这样改变模型。</translation>
</message>
<message>
<location filename="../../engine/lessons/faults.py" />
<source>text in quotes</source>
<translation>带引号的文本</translation>
</message>
<message>
<location filename="../../engine/lessons/faults.py" />
<source>a whole number</source>
<translation>整数</translation>
</message>
<message>
<location filename="../../engine/lessons/faults.py" />
<source>a number</source>
<translation>数字</translation>
</message>
<message>
<location filename="../../engine/lessons/faults.py" />
<source>true or false</source>
<translation>true 或 false</translation>
</message>
<message>
<location filename="../../engine/lessons/faults.py" />
<source>a list in square brackets</source>
<translation>方括号中的列表</translation>
</message>
<message>
<location filename="../../engine/lessons/faults.py" />
<source>a set of keys in curly brackets</source>
<translation>花括号中的一组键</translation>
</message>
<message>
<location filename="../../engine/lessons/faults.py" />
<source>Step {step}: {cause}</source>
<translation>第 {step} 步：{cause}</translation>
</message>
<message>
<location filename="../../engine/lessons/faults.py" />
<source>“{name}” is unknown. Did you mean “{near}”?</source>
<translation>无法识别“{name}”。是否应为“{near}”？</translation>
</message>
<message>
<location filename="../../engine/lessons/faults.py" />
<source>“{name}” is not one of: {known}.</source>
<translation>“{name}”不在以下取值之中：{known}。</translation>
</message>
<message>
<location filename="../../engine/lessons/faults.py" />
<source>“{key}” is missing.</source>
<translation>缺少“{key}”。</translation>
</message>
<message>
<location filename="../../engine/lessons/faults.py" />
<source>“{key}” takes no “{name}”.</source>
<translation>“{key}”中不能有“{name}”。</translation>
</message>
<message>
<location filename="../../engine/lessons/faults.py" />
<source>“{key}” must be {kind}.</source>
<translation>“{key}”必须是{kind}。</translation>
</message>
<message>
<location filename="../../engine/lessons/faults.py" />
<source>“{key}” has a value that is not allowed there.</source>
<translation>“{key}”的值不在允许范围内。</translation>
</message>
<message>
<location filename="../../engine/lessons/files.py" />
<source>A lesson needs from 1 to {most} steps.</source>
<translation>一节课须有 1 至 {most} 个步骤。</translation>
</message>
<message>
<location filename="../../engine/lessons/files.py" />
<source>The step has no text.</source>
<translation>这一步还没有文字。</translation>
</message>
<message>
<location filename="../../engine/lessons/files.py" />
<source>A step takes only one of choices, number, written and goal.</source>
<translation>一个步骤只能使用 choices、number、written 和 goal 中的一项。</translation>
</message>
<message>
<location filename="../../engine/lessons/files.py" />
<source>Give from 2 to {most} choices, and leave none empty.</source>
<translation>请给出 2 至 {most} 个选项，且都不能为空。</translation>
</message>
<message>
<location filename="../../engine/lessons/files.py" />
<source>Say which choice is the right answer.</source>
<translation>请指明哪个选项是正确答案。</translation>
</message>
<message>
<location filename="../../engine/lessons/files.py" />
<source>The answer must be the number of a choice, counted from 1.</source>
<translation>答案必须是某个选项的序号，从 1 数起。</translation>
</message>
<message>
<location filename="../../engine/lessons/files.py" />
<source>Give one reply for each choice, or none.</source>
<translation>请为每个选项各写一条回应，或者都不写。</translation>
</message>
<message>
<location filename="../../engine/lessons/files.py" />
<source>A number needs either its right value or a quantity of the run.</source>
<translation>数值题须给出正确值，或指定训练中的一个量，二者取一。</translation>
</message>
<message>
<location filename="../../engine/lessons/files.py" />
<source>A goal needs a quantity, and a bound that it must be above or below.</source>
<translation>目标须指定一个量，以及它必须高于或低于的界限。</translation>
</message>
<message>
<location filename="../../engine/lessons/judging.py" />
<source>{name}: {value}</source>
<translation>{name}：{value}</translation>
</message>
<message>
<location filename="../../engine/lessons/marking.py" />
<source>This is the students’ copy, which has no answer key. Use the teacher’s file.</source>
<translation>这是学生版，不含答案。请使用教师的文件。</translation>
</message>
<message>
<location filename="../../engine/lessons/marking.py" />
<source>Name</source>
<translation>名称</translation>
</message>
<message>
<location filename="../../engine/lessons/marking.py" />
<source>Score of {most}</source>
<translation>得分（满分 {most}）</translation>
</message>
<message>
<location filename="../../engine/lessons/marking.py" />
<source>Step {step}</source>
<translation>第 {step} 步</translation>
</message>
<message>
<location filename="../../engine/lessons/marking.py" />
<source>Answer {step}</source>
<translation>第 {step} 步的回答</translation>
</message>
<message>
<location filename="../../engine/lessons/marking.py" />
<source>Note</source>
<translation>备注</translation>
</message>
<message>
<location filename="../../engine/lessons/marking.py" />
<source>File</source>
<translation>文件</translation>
</message>
<message>
<location filename="../../engine/lessons/marking.py" />
<source>This is an experiment with no answers to a lesson.</source>
<translation>这是一个实验，其中没有任何课程的回答。</translation>
</message>
<message>
<location filename="../../engine/lessons/marking.py" />
<source>These are answers to another lesson, “{title}”.</source>
<translation>这是另一节课“{title}”的回答。</translation>
</message>
<message>
<location filename="../../engine/lessons/marking.py" />
<source>No name was given.</source>
<translation>未填写姓名。</translation>
</message>
<message>
<location filename="../../engine/lessons/marking.py" />
<source>{answer} (not marked: {cause})</source>
<translation>{answer}（未评分：{cause}）</translation>
</message>
<message>
<location filename="../../engine/lessons/marking.py" />
<source>It began as the same file as {files}.</source>
<translation>它与 {files} 源自同一个文件。</translation>
</message>
<message>
<location filename="../../engine/lessons/quantities.py" />
<source>Exact weight</source>
<translation>权重的精确解</translation>
</message>
<message>
<location filename="../../engine/lessons/quantities.py" />
<source>Standard error</source>
<translation>标准误</translation>
</message>
<message>
<location filename="../../engine/lessons/quantities.py" />
<source>Weight</source>
<translation>权重</translation>
</message>
<message>
<location filename="../../engine/lessons/quantities.py" />
<source>Epochs</source>
<translation>轮数</translation>
</message>
<message>
<location filename="../../engine/lessons/quantities.py" />
<source>no settings</source>
<translation>无</translation>
</message>
<message>
<location filename="../../engine/lessons/quantities.py" />
<source>the training settings</source>
<translation>训练设置</translation>
</message>
<message>
<location filename="../../engine/lessons/quantities.py" />
<source>the model and the training settings</source>
<translation>模型和训练设置</translation>
</message>
<message>
<location filename="../../engine/lessons/quantities.py" />
<source>{name} of {term}</source>
<translation>{term} 的{name}</translation>
</message>
<message>
<location filename="../../engine/lessons/quantities.py" />
<source>{name} ({split})</source>
<translation>{name}（{split}）</translation>
</message>
<message>
<location filename="../../engine/lessons/quantities.py" />
<source>{rule}, within {count} epochs.</source>
<translation>在 {count} 轮之内达到 {rule}。</translation>
</message>
<message>
<location filename="../../engine/lessons/quantities.py" />
<source>{rule}.</source>
<translation>{rule}。</translation>
</message>
<message>
<location filename="../../engine/lessons/quantities.py" />
<source>You may change {what}.</source>
<translation>可以改变的设置：{what}。</translation>
</message>
<message>
<location filename="../../engine/lessons/quantities.py" />
<source>Points that you may move, add or delete: {count}.</source>
<translation>可以移动、添加或删除的点数：{count}。</translation>
</message>
<message>
<location filename="../../engine/lessons/quantities.py" />
<source>{name} at epoch {epoch}</source>
<translation>第 {epoch} 轮的{name}</translation>
</message>
<message>
<location filename="../../engine/lessons/quantities.py" />
<source>The run diverged.</source>
<translation>训练发散了。</translation>
</message>
<message>
<location filename="../../engine/lessons/quantities.py" />
<source>This run has no “{name}”.</source>
<translation>这次训练没有“{name}”。</translation>
</message>
<message>
<location filename="../../engine/lessons/quantities.py" />
<source>With three or more classes, a term has no single weight.</source>
<translation>有三个或更多类别时，每一项不止一个权重。</translation>
</message>
<message>
<location filename="../../engine/lessons/report.py" />
<source>Name: {name}</source>
<translation>姓名：{name}</translation>
</message>
<message>
<location filename="../../engine/lessons/report.py" />
<source>Goal reached.</source>
<translation>目标已达成。</translation>
</message>
<message>
<location filename="../../engine/lessons/report.py" />
<source>Not yet.</source>
<translation>尚未达成。</translation>
</message>
<message>
<location filename="../../engine/lessons/report.py" />
<source>Answer: {answer}</source>
<translation>回答：{answer}</translation>
</message>
<message>
<location filename="../../engine/lessons/report.py" />
<source>No answer was given.</source>
<translation>未作答。</translation>
</message>
<message>
<location filename="../../engine/lessons/toml_file.py" />
<source>It is not a lesson in UTF-8 text.</source>
<translation>它不是 UTF-8 文本格式的课程。</translation>
</message>
<message>
<location filename="../../engine/lessons/toml_file.py" />
<source>Line {line} cannot be read. Look for a missing quote or bracket, or a key given twice.</source>
<translation>无法读取第 {line} 行。请检查是否缺少引号或括号，或有重复的键。</translation>
</message>
<message>
<location filename="../../engine/lessons/toml_file.py" />
<source>The data needs exactly one of generator, example, file and points.</source>
<translation>数据必须恰好指定 generator、example、file 和 points 中的一个。</translation>
</message>
<message>
<location filename="../../engine/lessons/toml_file.py" />
<source>Points must be finite numbers.</source>
<translation>点的坐标必须是有限的数。</translation>
</message>
<message>
<location filename="../../engine/lessons/toml_file.py" />
<source>A lesson's data file must be in the lesson's own folder.</source>
<translation>课程的数据文件必须位于课程所在的文件夹中。</translation>
</message>
<message>
<location filename="../../engine/lessons/toml_file.py" />
<source>A lesson's data file must hold one table, with a column for each variable.</source>
<translation>课程的数据文件只能包含一张表格，且每个变量占一列。</translation>
</message>
<message>
<location filename="../../engine/model/coding.py" />
<source>This model has no terms. Add one, or the intercept.</source>
<translation>这个模型没有任何项。请添加一项或截距。</translation>
</message>
<message>
<location filename="../../engine/model/coding.py" />
<source>A term may multiply at most {limit} factors.</source>
<translation>一项最多由 {limit} 个因子相乘。</translation>
</message>
<message>
<location filename="../../engine/model/coding.py" />
<source>No usable row has the reference level “{level}”.</source>
<translation>可用的行中没有参照水平“{level}”。</translation>
</message>
<message>
<location filename="../../engine/model/coding.py" />
<source>This model has more than {limit} terms. Lower the degree or use fewer features.</source>
<translation>此模型超过了 {limit} 项。请降低阶数或减少特征。</translation>
</message>
<message>
<location filename="../../engine/model/coding.py" />
<source>“{name}” has {count} categories, past the limit of {limit} terms. Leave it out.</source>
<translation>“{name}”有 {count} 种取值，超过了 {limit} 项的上限。请不要使用它。</translation>
</message>
<message>
<location filename="../../engine/model/dataset.py" />
<source>“{name}” holds numbers, but row {row} has “{word}”.</source>
<translation>“{name}”是数值列，但第 {row} 行是“{word}”。</translation>
</message>
<message>
<location filename="../../engine/model/dataset.py" />
<source>“{name}” holds numbers, but {count} cells do not, such as “{word}” in row {row}.</source>
<translation>“{name}”是数值列，但有 {count} 个单元格不是数值，例如第 {row} 行的“{word}”。</translation>
</message>
<message>
<location filename="../../engine/model/dataset.py" />
<source>{fault} Correct the text, or give it as a missing value.</source>
<translation>{fault}请更正该文本，或将其设为缺失值。</translation>
</message>
<message>
<location filename="../../engine/model/dataset.py" />
<source>{fault} Correct the text, give it as a missing value, or treat the column as categories.</source>
<translation>{fault}请更正该文本、将其设为缺失值，或将该列视为类别。</translation>
</message>
<message>
<location filename="../../engine/model/dataset.py" />
<source>“{text}” is not a date or time such as {example}.</source>
<translation>“{text}”不是形如 {example} 的日期或时间。</translation>
</message>
<message>
<location filename="../../engine/model/editing.py" />
<source>“{name}” holds words, so it can only be a category.</source>
<translation>“{name}”含有文字，只能作为分类变量。</translation>
</message>
<message>
<location filename="../../engine/model/exclusions.py" />
<source>Row {row} is left out: {reason}.</source>
<translation>第 {row} 行未使用：{reason}。</translation>
</message>
<message>
<location filename="../../engine/model/exclusions.py" />
<source>{count} rows are left out: {reason}.</source>
<translation>有 {count} 行未使用：{reason}。</translation>
</message>
<message>
<location filename="../../engine/model/exclusions.py" />
<source>“{name}” is missing</source>
<translation>“{name}”缺失</translation>
</message>
<message>
<location filename="../../engine/model/exclusions.py" />
<source>“{name}” is undefined</source>
<translation>“{name}”无定义</translation>
</message>
<message>
<location filename="../../engine/model/experiment.py" />
<source>“{name}” holds words, so it cannot count successes.</source>
<translation>“{name}”含有文字，不能作为成功次数。</translation>
</message>
<message>
<location filename="../../engine/model/experiment.py" />
<source>“{name}” holds words, so a linear model cannot predict it.</source>
<translation>“{name}”是文本列，线性模型无法预测它。</translation>
</message>
<message>
<location filename="../../engine/model/experiment.py" />
<source>“{name}” holds words, so it cannot weigh or count rows.</source>
<translation>“{name}”含有文字，不能作为样本权重或次数。</translation>
</message>
<message>
<location filename="../../engine/model/formula/binding.py" />
<source>“{name}” holds categories, so it cannot be used in arithmetic.</source>
<translation>“{name}”是分类变量，不能参与算术运算。</translation>
</message>
<message>
<location filename="../../engine/model/formula/binding.py" />
<source>“{name}” holds numbers, not categories.</source>
<translation>“{name}”是数值，不是分类变量。</translation>
</message>
<message>
<location filename="../../engine/model/formula/binding.py" />
<source>“{name}” has no level “{level}”. Its levels are: {levels}.</source>
<translation>“{name}”没有“{level}”这个水平。它的水平有：{levels}。</translation>
</message>
<message>
<location filename="../../engine/model/formula/parser.py" />
<source>A formula has the target, then ~, then the terms, as in y ~ x.</source>
<translation>公式依次是目标、~ 和各项，如 y ~ x。</translation>
</message>
<message>
<location filename="../../engine/model/formula/parser.py" />
<source>The target must be a column, or arithmetic on columns.</source>
<translation>目标必须是一列，或由列算出的表达式。</translation>
</message>
<message>
<location filename="../../engine/model/formula/parser.py" />
<source>This number is too large.</source>
<translation>这个数太大。</translation>
</message>
<message>
<location filename="../../engine/model/formula/parser.py" />
<source>Quotes are for a level of a category, as in g == 'a'.</source>
<translation>引号用于分类变量的水平，如 g == 'a'。</translation>
</message>
<message>
<location filename="../../engine/model/formula/parser.py" />
<source>“{text}” does not belong here.</source>
<translation>“{text}”不能用在这里。</translation>
</message>
<message>
<location filename="../../engine/model/formula/parser.py" />
<source>{function}() takes one value.</source>
<translation>{function}() 只接受一个参数。</translation>
</message>
<message>
<location filename="../../engine/model/formula/parser.py" />
<source>A number is no term. Arithmetic goes inside I(), as in I(2*x).</source>
<translation>数字不能单独成项。算术运算要写在 I() 里，如 I(2*x)。</translation>
</message>
<message>
<location filename="../../engine/model/formula/parser.py" />
<source>This is no term, so it cannot be taken out. To subtract, use I(a - b).</source>
<translation>模型里没有这一项，无法去掉。做减法请写 I(a - b)。</translation>
</message>
<message>
<location filename="../../engine/model/formula/parser.py" />
<source>This makes more than {limit} terms.</source>
<translation>这会产生超过 {limit} 项。</translation>
</message>
<message>
<location filename="../../engine/model/formula/parser.py" />
<source>Write C(column), or C(column, ref='level').</source>
<translation>请写成 C(列名) 或 C(列名, ref='水平')。</translation>
</message>
<message>
<location filename="../../engine/model/formula/parser.py" />
<source>“{name}” is given two reference levels.</source>
<translation>“{name}”被指定了两个参照水平。</translation>
</message>
<message>
<location filename="../../engine/model/formula/parser.py" />
<source>Write poly(column, degree), as in poly(x, 3).</source>
<translation>请写成 poly(列名, 次数)，如 poly(x, 3)。</translation>
</message>
<message>
<location filename="../../engine/model/formula/parser.py" />
<source>This must be a whole number from {low} to {high}.</source>
<translation>这里必须是 {low} 到 {high} 的整数。</translation>
</message>
<message>
<location filename="../../engine/model/formula/parser.py" />
<source>There is no column “{name}”.</source>
<translation>没有“{name}”这一列。</translation>
</message>
<message>
<location filename="../../engine/model/formula/parser.py" />
<source>There is no function “{name}”. The functions are: {names}.</source>
<translation>没有“{name}”这个函数。可用的函数有：{names}。</translation>
</message>
<message>
<location filename="../../engine/model/formula/parser.py" />
<source>Between terms, signs have other meanings: arithmetic goes inside I().</source>
<translation>项与项之间的符号另有含义：算术运算要写在 I() 里。</translation>
</message>
<message>
<location filename="../../engine/model/formula/syntax.py" />
<source>Did you mean {suggestion}?</source>
<translation>是不是想写 {suggestion}？</translation>
</message>
<message>
<location filename="../../engine/model/formula/syntax.py" />
<source>A formula may have at most {limit} characters.</source>
<translation>公式最多 {limit} 个字符。</translation>
</message>
<message>
<location filename="../../engine/model/formula/syntax.py" />
<source>Compare two things at a time, as in (1 &lt; x)*(x &lt; 5).</source>
<translation>一次只能比较两个量，如 (1 &lt; x)*(x &lt; 5)。</translation>
</message>
<message>
<location filename="../../engine/model/formula/syntax.py" />
<source>A name with spaces or signs goes between backticks.</source>
<translation>含空格或符号的列名要放在反引号之间。</translation>
</message>
<message>
<location filename="../../engine/model/formula/syntax.py" />
<source>This bracket is never closed.</source>
<translation>这个括号没有闭合。</translation>
</message>
<message>
<location filename="../../engine/model/formula/syntax.py" />
<source>The formula ends too soon.</source>
<translation>公式不完整。</translation>
</message>
<message>
<location filename="../../engine/model/formula/syntax.py" />
<source>This quotation mark is never closed.</source>
<translation>这个引号没有闭合。</translation>
</message>
<message>
<location filename="../../engine/model/formula/syntax.py" />
<source>A sign such as + or * is missing before “{text}”.</source>
<translation>“{text}”前缺少 + 或 * 之类的运算符。</translation>
</message>
<message>
<location filename="../../engine/model/formula/syntax.py" />
<source>A formula may be nested at most {limit} deep.</source>
<translation>公式最多嵌套 {limit} 层。</translation>
</message>
<message>
<location filename="../../engine/model/imputation.py" />
<source>“{name}” has no value in any training row to fill the others with.</source>
<translation>“{name}”在所有训练样本中都缺失，无法填补。</translation>
</message>
<message>
<location filename="../../engine/model/limits.py" />
<source>There are more than {limit} columns.</source>
<translation>列数超过了 {limit}。</translation>
</message>
<message>
<location filename="../../engine/model/limits.py" />
<source>There are more than {limit} rows.</source>
<translation>行数超过了 {limit}。</translation>
</message>
<message>
<location filename="../../engine/model/limits.py" />
<source>The table has more than {limit} cells.</source>
<translation>表格的单元格超过了 {limit} 个。</translation>
</message>
<message>
<location filename="../../engine/model/losses.py" />
<source>Squared error (MSE)</source>
<translation>平方误差（MSE）</translation>
</message>
<message>
<location filename="../../engine/model/losses.py" />
<source>Half MSE</source>
<translation>MSE 的一半</translation>
</message>
<message>
<location filename="../../engine/model/losses.py" />
<source>Absolute error (MAE)</source>
<translation>绝对误差（MAE）</translation>
</message>
<message>
<location filename="../../engine/model/losses.py" />
<source>Huber</source>
<translation>Huber</translation>
</message>
<message>
<location filename="../../engine/model/losses.py" />
<source>Cross-entropy</source>
<translation>交叉熵</translation>
</message>
<message>
<location filename="../../engine/model/losses.py" />
<source>Squared error on the sigmoid</source>
<translation>sigmoid 平方误差</translation>
</message>
<message>
<location filename="../../engine/model/new_rows.py" />
<source>“{name}” must hold dates or times in both tables, or in neither.</source>
<translation>“{name}”在两张表中必须同为日期或时间，或者都不是。</translation>
</message>
<message>
<location filename="../../engine/model/new_rows.py" />
<source>“{name}” is “{text}”, which is no number</source>
<translation>“{name}”是“{text}”，不是数字</translation>
</message>
<message>
<location filename="../../engine/model/new_rows.py" />
<source>“{name}” is “{text}”, which the model has not seen</source>
<translation>“{name}”是“{text}”，模型没有见过这个水平</translation>
</message>
<message>
<location filename="../../engine/model/new_rows.py" />
<source>“{name}” has a value that the model cannot use</source>
<translation>“{name}”的值无法用于模型</translation>
</message>
<message>
<location filename="../../engine/model/optimizers.py" />
<source>Gradient descent</source>
<translation>梯度下降</translation>
</message>
<message>
<location filename="../../engine/model/optimizers.py" />
<source>Momentum</source>
<translation>动量</translation>
</message>
<message>
<location filename="../../engine/model/optimizers.py" />
<source>Velocity</source>
<translation>速度</translation>
</message>
<message>
<location filename="../../engine/model/optimizers.py" />
<source>Nesterov</source>
<translation>Nesterov</translation>
</message>
<message>
<location filename="../../engine/model/optimizers.py" />
<source>Adagrad</source>
<translation>Adagrad</translation>
</message>
<message>
<location filename="../../engine/model/optimizers.py" />
<source>Sum of squared gradients</source>
<translation>梯度平方和</translation>
</message>
<message>
<location filename="../../engine/model/optimizers.py" />
<source>RMSprop</source>
<translation>RMSprop</translation>
</message>
<message>
<location filename="../../engine/model/optimizers.py" />
<source>Mean squared gradient</source>
<translation>梯度平方的均值</translation>
</message>
<message>
<location filename="../../engine/model/optimizers.py" />
<source>Adam</source>
<translation>Adam</translation>
</message>
<message>
<location filename="../../engine/model/optimizers.py" />
<source>Mean gradient</source>
<translation>梯度的均值</translation>
</message>
<message>
<location filename="../../engine/model/optimizers.py" />
<source>β₁ to the power of the steps</source>
<translation>β₁ 的步数次幂</translation>
</message>
<message>
<location filename="../../engine/model/optimizers.py" />
<source>β₂ to the power of the steps</source>
<translation>β₂ 的步数次幂</translation>
</message>
<message>
<location filename="../../engine/model/optimizers.py" />
<source>Newton's method</source>
<translation>牛顿法</translation>
</message>
<message>
<location filename="../../engine/model/penalty_scales.py" />
<source>λ on the mean loss</source>
<translation>λ，对平均损失</translation>
</message>
<message>
<location filename="../../engine/model/penalty_scales.py" />
<source>λ on the summed loss (Ng, ISLR)</source>
<translation>λ，对损失总和（吴恩达、ISLR）</translation>
</message>
<message>
<location filename="../../engine/model/penalty_scales.py" />
<source>C, as in scikit-learn</source>
<translation>C，同 scikit-learn</translation>
</message>
<message>
<location filename="../../engine/model/population.py" />
<source>The noise must be from 0 to {limit}.</source>
<translation>噪声必须在 0 到 {limit} 之间。</translation>
</message>
<message>
<location filename="../../engine/model/population.py" />
<source>The number of points must be from 0 to {limit}.</source>
<translation>点数必须在 0 到 {limit} 之间。</translation>
</message>
<message>
<location filename="../../engine/model/population.py" />
<source>The seed must be a whole number from 0 up.</source>
<translation>随机种子必须是非负整数。</translation>
</message>
<message>
<location filename="../../engine/model/problem.py" />
<source>not {name}</source>
<translation>非{name}</translation>
</message>
<message>
<location filename="../../engine/model/problem.py" />
<source>The model needs a column “{name}”, which this table lacks.</source>
<translation>模型需要“{name}”列，但这张表没有。</translation>
</message>
<message>
<location filename="../../engine/model/problem.py" />
<source>One point is not enough to fit: add at least one more.</source>
<translation>一个点无法拟合：请至少再添加一个。</translation>
</message>
<message>
<location filename="../../engine/model/problem.py" />
<source>Fewer than two rows are left to train on. Add points or hold out fewer.</source>
<translation>可供训练的数据不足两行。请添加点，或少留出一些。</translation>
</message>
<message>
<location filename="../../engine/model/problem.py" />
<source>Every trial has the same outcome, so there is nothing to tell apart.</source>
<translation>所有试验的结果都相同，无从区分。</translation>
</message>
<message>
<location filename="../../engine/model/problem.py" />
<source>Every point is in class “{name}”. Add points of another class.</source>
<translation>所有点都属于“{name}”类。请添加其他类的点。</translation>
</message>
<message>
<location filename="../../engine/model/problem.py" />
<source>No usable row is in the positive class “{name}”.</source>
<translation>可用的行中没有正类“{name}”。</translation>
</message>
<message>
<location filename="../../engine/model/problem.py" />
<source>The loss {loss} is for a {model} model.</source>
<translation>损失函数 {loss} 适用于 {model} 模型。</translation>
</message>
<message>
<location filename="../../engine/model/problem.py" />
<source>With three or more classes, the loss must be cross-entropy.</source>
<translation>类别数为三个或更多时，损失函数必须是交叉熵。</translation>
</message>
<message>
<location filename="../../engine/model/problem.py" />
<source>Rows × terms × classes is past the limit of {limit}. Use fewer.</source>
<translation>行数 × 项数 × 类别数超过了上限 {limit}。请减少一些。</translation>
</message>
<message>
<location filename="../../engine/model/problem.py" />
<source>“{name}” is undefined where missing values are filled.</source>
<translation>填补缺失值后，“{name}”在这些行无定义。</translation>
</message>
<message>
<location filename="../../engine/model/problem.py" />
<source>The numbers in “{name}” differ only in their last digits. Subtract a constant first.</source>
<translation>“{name}”中的数值只有末几位不同。请先减去一个常数。</translation>
</message>
<message>
<location filename="../../engine/model/problem.py" />
<source>The numbers in “{name}” are too large or too small to compute with.</source>
<translation>“{name}”中的数过大或过小，无法计算。</translation>
</message>
<message>
<location filename="../../engine/model/schedules.py" />
<source>None</source>
<translation>无</translation>
</message>
<message>
<location filename="../../engine/model/schedules.py" />
<source>Inverse time</source>
<translation>逆时衰减</translation>
</message>
<message>
<location filename="../../engine/model/schedules.py" />
<source>Exponential</source>
<translation>指数衰减</translation>
</message>
<message>
<location filename="../../engine/model/schedules.py" />
<source>In steps</source>
<translation>阶梯衰减</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>Fill with the mean</source>
<translation>用均值填补</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>Fill with the median</source>
<translation>用中位数填补</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>{label} must be one of: {names}.</source>
<translation>{label}必须是以下之一：{names}。</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>{label} must be from {low} to {high}.</source>
<translation>{label}必须在 {low} 到 {high} 之间。</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>{label} must be finite numbers.</source>
<translation>{label}必须是有限的数。</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>auto</source>
<translation>自动</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>Learning rate</source>
<translation>学习率</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>How far each step goes downhill. Too small crawls; too large overshoots and diverges.</source>
<translation>每一步沿下坡方向走多远。太小则进展缓慢，太大则冲过头而发散。</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>Optimizer</source>
<translation>优化器</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>The rule that turns the gradient into a step.</source>
<translation>由梯度得出每一步更新量的规则。</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>Batch size</source>
<translation>批量大小</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>Points used for each step. Small batches take many noisy steps. Newton's method uses all.</source>
<translation>每一步所用的点数。批量小则步数多、噪声大。牛顿法使用全部样本。</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>all points</source>
<translation>全部样本</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>Shuffle</source>
<translation>随机打乱</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>Deal the points into new batches in every epoch.</source>
<translation>每一轮都把点重新分成批次。</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>How many passes over the training points to make.</source>
<translation>把训练样本遍历多少遍。</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>until settled</source>
<translation>直到收敛</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>How a miss is scored. Training makes the mean of this small.</source>
<translation>如何衡量误差。训练就是让它的均值变小。</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>default</source>
<translation>默认</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>Huber δ</source>
<translation>Huber δ</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>Misses up to this size, in the target's units, are squared; larger ones count linearly.</source>
<translation>不超过此值（以目标的单位计）的误差取平方，更大的误差按线性计。</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>Degree</source>
<translation>阶数</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>Adds powers and products of the features up to this degree, so that the fit can bend.</source>
<translation>加入特征的幂和乘积，最高到此阶数，使拟合可以弯曲。</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>L2 penalty</source>
<translation>L2 正则化</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>Ridge: charges for squared weights, which shrinks them all and smooths the fit.</source>
<translation>岭回归：惩罚权重的平方，使所有权重收缩，拟合更平滑。</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>L1 penalty</source>
<translation>L1 正则化</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>Lasso: charges for the size of each weight, which sets weak ones to exactly zero.</source>
<translation>Lasso：惩罚权重的绝对值，使作用弱的权重恰好为零。</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>Train on features with mean 0 and spread 1. Weights are still shown in the data's units.</source>
<translation>用均值为 0、标准差为 1 的特征训练。权重仍按数据的原始单位显示。</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>Intercept</source>
<translation>截距</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>A constant term. Without it the fit must pass through the origin.</source>
<translation>常数项。没有它，拟合必须经过原点。</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>Missing values</source>
<translation>缺失值</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>Fills a missing feature from the training rows. A category gets its commonest level.</source>
<translation>根据训练样本填补缺失的特征。分类变量用众数填补。</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>Leave the row out</source>
<translation>舍弃该行</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>Validation share</source>
<translation>验证集比例</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>Share of the non-test points kept out of training and scored in every epoch.</source>
<translation>测试集以外的点中，不参与训练、每轮都用来评估的比例。</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>Test share</source>
<translation>测试集比例</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>Share of all points kept aside for a last, untouched score.</source>
<translation>全部样本中留作最终独立评估的比例。</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>Starting weights</source>
<translation>初始权重</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>Where the descent begins, in the data's units: the intercept, then each term.</source>
<translation>下降的起点，按数据的原始单位：先是截距，再是各项。</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>from the seed</source>
<translation>由种子决定</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>Seed</source>
<translation>随机种子</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>Fixes the start, the split and the shuffles, so that a run can be repeated.</source>
<translation>固定起点、数据划分和打乱顺序，使训练可以重现。</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>Tolerance</source>
<translation>容差</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>Stop once the gradient is this small for the data's scale.</source>
<translation>梯度相对于数据的尺度小到此值时即停止。</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>Decorrelate</source>
<translation>去相关</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>Step as if the terms were uncorrelated, straight along a narrow valley.</source>
<translation>把各项当作互不相关来迈步，沿狭窄的山谷直行。</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>Even batches</source>
<translation>均分批次</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>Share the points evenly among the batches, so that no tiny last batch throws the fit.</source>
<translation>把样本平均分到各批，避免最后一个很小的批次扰乱拟合。</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>Rate decay</source>
<translation>学习率衰减</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>Lowers the learning rate as epochs pass, which calms the noise of small batches.</source>
<translation>随轮次增加而降低学习率，以抑制小批量带来的噪声。</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>Half-life</source>
<translation>半衰期</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>Epochs after which the learning rate has halved.</source>
<translation>学习率减半所需的轮数。</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>Share of the last step that carries into the next.</source>
<translation>上一步延续到下一步的比例。</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>Memory ρ</source>
<translation>衰减率 ρ</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>How long squared gradients are remembered.</source>
<translation>梯度的平方会被记住多久。</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>Memory β₁</source>
<translation>衰减率 β₁</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>How long gradients are remembered.</source>
<translation>梯度会被记住多久。</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>Memory β₂</source>
<translation>衰减率 β₂</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>First sum</source>
<translation>初始累加值</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>Where the sum of squared gradients starts.</source>
<translation>梯度平方和的初始值。</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>Epsilon ε</source>
<translation>小常数 ε</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>A tiny number that prevents division by zero.</source>
<translation>一个极小的数，用来避免除以零。</translation>
</message>
<message>
<location filename="../../engine/model/terms.py" />
<source>intercept</source>
<translation>截距</translation>
</message>
<message>
<location filename="../../engine/model/validation.py" />
<source>Choose at least one feature.</source>
<translation>请至少选择一个特征。</translation>
</message>
<message>
<location filename="../../engine/model/validation.py" />
<source>There are no rows of data to fit.</source>
<translation>没有可供拟合的数据行。</translation>
</message>
<message>
<location filename="../../engine/model/validation.py" />
<source>No row is left to fit.</source>
<translation>没有可拟合的行。</translation>
</message>
<message>
<location filename="../../engine/model/validation.py" />
<source>All rows have a missing value in the chosen columns.</source>
<translation>每一行在所选的列中都有缺失值。</translation>
</message>
<message>
<location filename="../../engine/model/validation.py" />
<source>“{name}” has {count} classes; the limit is {limit}. Use regression or another target.</source>
<translation>“{name}”有 {count} 个类别，上限为 {limit}。请改用回归或换一个目标。</translation>
</message>
<message>
<location filename="../../engine/model/validation.py" />
<source>A positive class is for a logistic model whose target holds classes.</source>
<translation>正类只用于以类别为目标的逻辑回归。</translation>
</message>
<message>
<location filename="../../engine/model/validation.py" />
<source>Trials are for a logistic model whose target counts successes.</source>
<translation>试验次数只用于以成功次数为目标的逻辑回归。</translation>
</message>
<message>
<location filename="../../engine/model/validation.py" />
<source>“{name}” holds categories, so it cannot weigh or count rows.</source>
<translation>“{name}”是分类变量，不能作为样本权重或次数。</translation>
</message>
<message>
<location filename="../../engine/model/validation.py" />
<source>“{name}” weighs or counts rows, but is below 0 in row {row}.</source>
<translation>“{name}”是样本权重或次数，但第 {row} 行小于 0。</translation>
</message>
<message>
<location filename="../../engine/model/validation.py" />
<source>“{name}” must be a proportion from 0 to 1, but is {value} in row {row}.</source>
<translation>“{name}”必须是 0 到 1 之间的比例，但第 {row} 行是 {value}。</translation>
</message>
<message>
<location filename="../../engine/resampling/axes.py" />
<source>Training size</source>
<translation>训练样本量</translation>
</message>
<message>
<location filename="../../engine/resampling/axes.py" />
<source>A sweep takes from 1 to {limit} values.</source>
<translation>一次扫描须有 1 到 {limit} 个取值。</translation>
</message>
<message>
<location filename="../../engine/resampling/axes.py" />
<source>Newton's method uses all points, so it has no batch size to sweep.</source>
<translation>牛顿法使用全部样本，因此没有批量大小可供扫描。</translation>
</message>
<message>
<location filename="../../engine/resampling/axes.py" />
<source>With these folds, a training size must be from 2 to {most} rows.</source>
<translation>按当前的划分，训练样本量须在 2 到 {most} 行之间。</translation>
</message>
<message>
<location filename="../../engine/resampling/bias_variance.py" />
<source>Fresh samples need a true function.</source>
<translation>抽取新样本需要真实函数。</translation>
</message>
<message>
<location filename="../../engine/resampling/folds.py" />
<source>There are no validation rows. Set a validation share, or use folds.</source>
<translation>没有验证样本。请设置验证集比例，或改用 k 折交叉验证。</translation>
</message>
<message>
<location filename="../../engine/resampling/folds.py" />
<source>There can be at most {limit} folds.</source>
<translation>折数最多为 {limit}。</translation>
</message>
<message>
<location filename="../../engine/resampling/folds.py" />
<source>{rows} rows are too few for {count} folds.</source>
<translation>{rows} 行数据太少，无法分成 {count} 折。</translation>
</message>
<message>
<location filename="../../engine/resampling/samples.py" />
<source>The number of samples must be from 1 to {limit}.</source>
<translation>抽样次数须在 1 到 {limit} 之间。</translation>
</message>
<message>
<location filename="../../engine/resampling/sweeps.py" />
<source>So many folds, values and terms would take too much memory. Use fewer.</source>
<translation>折数、取值和项数太多，所需内存过大。请减少一些。</translation>
</message>
<message>
<location filename="../../engine/resampling/sweeps.py" />
<source>Where the curve has a gap, the rows of a fold have no single optimum.</source>
<translation>曲线中断处，某一折的样本没有唯一的最优解。</translation>
</message>
<message>
<location filename="../../engine/run/comparison.py" />
<source>This run is pinned already. Change a setting to see the difference.</source>
<translation>这次训练已经固定。更改一项设置即可看到差别。</translation>
</message>
<message>
<location filename="../../engine/run/comparison.py" />
<source>At most {limit} runs can be pinned. Remove one first.</source>
<translation>最多只能固定 {limit} 次训练。请先移除一项。</translation>
</message>
<message>
<location filename="../../engine/run/comparison.py" />
<source>weighted by {name}</source>
<translation>按 {name} 加权</translation>
</message>
<message>
<location filename="../../engine/run/comparison.py" />
<source>on</source>
<translation>开</translation>
</message>
<message>
<location filename="../../engine/run/comparison.py" />
<source>off</source>
<translation>关</translation>
</message>
<message>
<location filename="../../engine/run/plan.py" />
<source>terms decorrelated</source>
<translation>各项已去相关</translation>
</message>
<message>
<location filename="../../engine/run/plan.py" />
<source>rate halved after {count} epochs</source>
<translation>学习率经 {count} 轮减半</translation>
</message>
<message>
<location filename="../../engine/run/plan.py" />
<source>even batches</source>
<translation>均分批次</translation>
</message>
<message>
<location filename="../../engine/run/run_names.py" />
<source>rate {value}</source>
<translation>学习率 {value}</translation>
</message>
<message>
<location filename="../../engine/run/run_names.py" />
<source>batch {value}</source>
<translation>批大小 {value}</translation>
</message>
<message>
<location filename="../../engine/run/run_names.py" />
<source>epochs {value}</source>
<translation>轮数 {value}</translation>
</message>
<message>
<location filename="../../engine/run/run_names.py" />
<source>degree {value}</source>
<translation>阶数 {value}</translation>
</message>
<message>
<location filename="../../engine/run/run_names.py" />
<source>L2 {value}</source>
<translation>L2 {value}</translation>
</message>
<message>
<location filename="../../engine/run/run_names.py" />
<source>L1 {value}</source>
<translation>L1 {value}</translation>
</message>
<message>
<location filename="../../engine/run/run_names.py" />
<source>fewer features</source>
<translation>特征较少</translation>
</message>
<message>
<location filename="../../engine/run/run_names.py" />
<source>{count} points</source>
<translation>{count} 个点</translation>
</message>
<message>
<location filename="../../engine/run/run_names.py" />
<source>{label}: {value}</source>
<translation>{label}：{value}</translation>
</message>
<message>
<location filename="../../engine/text/i18n.py" />
<source>{first}, {second}</source>
<translation>{first}、{second}</translation>
</message>
<message>
<location filename="../../engine/text/i18n.py" />
<source>{first} {second}</source>
<translation>{first}{second}</translation>
</message>
<message>
<location filename="../../engine/text/numbers.py" />
<source>undefined</source>
<translation>无定义</translation>
</message>
<message>
<location filename="../../engine/text/numbers.py" />
<source>“{text}” could be thousands or decimals. Type it with no comma.</source>
<translation>“{text}”中的逗号可能是千位分隔符，也可能是小数点。请不带逗号输入。</translation>
</message>
<message>
<location filename="../../engine/text/numbers.py" />
<source>“{text}” is not a number.</source>
<translation>“{text}”不是数值。</translation>
</message>
<message>
<location filename="../../engine/training/ensemble.py" />
<source>There are too many rows and terms to train many runs at once.</source>
<translation>行数和项数太多，无法同时进行多次训练。</translation>
</message>
<message>
<location filename="../../engine/training/races.py" />
<source>A race takes {count} of the {limit} pins. Remove some pins first.</source>
<translation>竞赛要占用 {limit} 个固定项中的 {count} 个。请先移除一些。</translation>
</message>
<message>
<location filename="../../engine/training/runtime.py" />
<source>TensorFlow could not be loaded: {cause}</source>
<translation>无法加载 TensorFlow：{cause}</translation>
</message>
<message>
<location filename="../../gui/controls/fields.py" />
<source>Change {setting}</source>
<translation>更改{setting}</translation>
</message>
<message>
<location filename="../../gui/controls/fields.py" />
<source>{choice} (auto)</source>
<translation>{choice}（自动）</translation>
</message>
<message>
<location filename="../../gui/controls/fields.py" />
<source>Auto</source>
<translation>自动</translation>
</message>
<message>
<location filename="../../gui/controls/fields.py" />
<source>{label} must be a whole number.</source>
<translation>{label}必须是整数。</translation>
</message>
<message>
<location filename="../../gui/controls/fields.py" />
<source>Usual batch sizes</source>
<translation>常用批量大小</translation>
</message>
<message>
<location filename="../../gui/controls/fields.py" />
<source>Full batch: all points</source>
<translation>全批量：全部样本</translation>
</message>
<message>
<location filename="../../gui/controls/fields.py" />
<source>Mini-batch: 32</source>
<translation>小批量：32</translation>
</message>
<message>
<location filename="../../gui/controls/fields.py" />
<source>One point</source>
<translation>单个点</translation>
</message>
<message>
<location filename="../../gui/controls/fields.py" />
<source>This model has {count} weights; you gave {given}.</source>
<translation>此模型有 {count} 个权重，而你给出了 {given} 个。</translation>
</message>
<message>
<location filename="../../gui/controls/fields.py" />
<source>Stability limit</source>
<translation>稳定上限</translation>
</message>
<message>
<location filename="../../gui/controls/fields.py" />
<source>Choose the rate, and any decay and decorrelation, so that the run ends at the optimum.</source>
<translation>自动选择学习率，以及所需的衰减和去相关，使训练到达最优解。</translation>
</message>
<message>
<location filename="../../gui/controls/fields.py" />
<source>Chosen automatically</source>
<translation>自动选择的设置</translation>
</message>
<message>
<location filename="../../gui/controls/fields.py" />
<source>stable below {rate}</source>
<translation>低于 {rate} 时稳定</translation>
</message>
<message>
<location filename="../../gui/controls/fields.py" />
<source>What the number means</source>
<translation>此数值的含义</translation>
</message>
<message>
<location filename="../../gui/controls/fields.py" />
<source>C must be above 0. Leave it empty for no penalty.</source>
<translation>C 必须大于 0。留空表示不做正则化。</translation>
</message>
<message>
<location filename="../../gui/controls/held_out_file.py" />
<source>Test set from a file…</source>
<translation>从文件载入测试集…</translation>
</message>
<message>
<location filename="../../gui/controls/held_out_file.py" />
<source>Score the model on another table with the same columns.</source>
<translation>用另一个具有相同列的表格评估模型。</translation>
</message>
<message>
<location filename="../../gui/controls/held_out_file.py" />
<source>Remove the test rows</source>
<translation>移除测试样本</translation>
</message>
<message>
<location filename="../../gui/controls/held_out_file.py" />
<source>Test rows from a file: {count}</source>
<translation>来自文件的测试样本：{count}</translation>
</message>
<message>
<location filename="../../gui/controls/held_out_file.py" />
<source>Test set from a file</source>
<translation>从文件载入测试集</translation>
</message>
<message>
<location filename="../../gui/controls/held_out_file.py" />
<source>The {count} rows of “{name}” are the test set.</source>
<translation>“{name}”的 {count} 行已作为测试集。</translation>
</message>
<message>
<location filename="../../gui/controls/kept.py" />
<source>Speed</source>
<translation>速度</translation>
</message>
<message>
<location filename="../../gui/controls/panel.py" />
<source>Model</source>
<translation>模型</translation>
</message>
<message>
<location filename="../../gui/controls/panel.py" />
<source>Train/validation/test split</source>
<translation>数据集划分</translation>
</message>
<message>
<location filename="../../gui/controls/panel.py" />
<source>Advanced</source>
<translation>高级</translation>
</message>
<message>
<location filename="../../gui/controls/terms/column_list.py" />
<source>Features</source>
<translation>特征</translation>
</message>
<message>
<location filename="../../gui/controls/terms/column_list.py" />
<source>Space includes a column, and Enter shows other ways to use it.</source>
<translation>按空格键选用一列，按 Enter 键查看它的其他用法。</translation>
</message>
<message>
<location filename="../../gui/controls/terms/column_list.py" />
<source>Change the terms</source>
<translation>更改模型项</translation>
</message>
<message>
<location filename="../../gui/controls/terms/column_list.py" />
<source>vs {level}</source>
<translation>参照 {level}</translation>
</message>
<message>
<location filename="../../gui/controls/terms/column_list.py" />
<source>category</source>
<translation>分类</translation>
</message>
<message>
<location filename="../../gui/controls/terms/column_list.py" />
<source>weights</source>
<translation>权重</translation>
</message>
<message>
<location filename="../../gui/controls/terms/column_list.py" />
<source>trials</source>
<translation>试验次数</translation>
</message>
<message>
<location filename="../../gui/controls/terms/column_list.py" />
<source>square</source>
<translation>平方</translation>
</message>
<message>
<location filename="../../gui/controls/terms/column_menu.py" />
<source>Positive class</source>
<translation>正类</translation>
</message>
<message>
<location filename="../../gui/controls/terms/column_menu.py" />
<source>None: model every class</source>
<translation>无：对所有类别建模</translation>
</message>
<message>
<location filename="../../gui/controls/terms/column_menu.py" />
<source>As a category</source>
<translation>作为分类变量</translation>
</message>
<message>
<location filename="../../gui/controls/terms/column_menu.py" />
<source>Reference level</source>
<translation>参照水平</translation>
</message>
<message>
<location filename="../../gui/controls/terms/column_menu.py" />
<source>Add its square</source>
<translation>加入平方项</translation>
</message>
<message>
<location filename="../../gui/controls/terms/column_menu.py" />
<source>Times another</source>
<translation>与另一列相乘（交互项）</translation>
</message>
<message>
<location filename="../../gui/controls/terms/column_menu.py" />
<source>Use as row weights</source>
<translation>用作样本权重</translation>
</message>
<message>
<location filename="../../gui/controls/terms/column_menu.py" />
<source>Use as number of trials</source>
<translation>用作试验次数</translation>
</message>
<message>
<location filename="../../gui/controls/terms/column_menu.py" />
<source>Logarithm</source>
<translation>对数</translation>
</message>
<message>
<location filename="../../gui/controls/terms/column_menu.py" />
<source>Square root</source>
<translation>平方根</translation>
</message>
<message>
<location filename="../../gui/controls/terms/formula_field.py" />
<source>The target, then ~ and the terms, as in log(y) ~ a + b*c + I(a^2). C(a) is a category, and a dot stands for all other columns. Enter applies it.</source>
<translation>先写目标，再写 ~ 和各项，例如 log(y) ~ a + b*c + I(a^2)。C(a) 表示分类变量，句点表示其余所有列。按 Enter 键应用。</translation>
</message>
<message>
<location filename="../../gui/controls/terms/formula_field.py" />
<source>Change the formula</source>
<translation>更改公式</translation>
</message>
<message>
<location filename="../../gui/controls/terms/panel.py" />
<source>Target and features</source>
<translation>目标与特征</translation>
</message>
<message>
<location filename="../../gui/controls/terms/panel.py" />
<source>Target</source>
<translation>目标</translation>
</message>
<message>
<location filename="../../gui/controls/terms/panel.py" />
<source>Ways to use the target</source>
<translation>目标的用法</translation>
</message>
<message>
<location filename="../../gui/controls/terms/panel.py" />
<source>Transform the target, or choose its positive class.</source>
<translation>变换目标，或选择正类。</translation>
</message>
<message>
<location filename="../../gui/controls/terms/panel.py" />
<source>All</source>
<translation>全部</translation>
</message>
<message>
<location filename="../../gui/controls/terms/panel.py" />
<source>Predict from every other usable column.</source>
<translation>用其余所有可用的列进行预测。</translation>
</message>
<message>
<location filename="../../gui/controls/terms/panel.py" />
<source>Untick every feature, to start afresh.</source>
<translation>取消勾选所有特征，重新选择。</translation>
</message>
<message>
<location filename="../../gui/controls/terms/panel.py" />
<source>Find a column</source>
<translation>查找列</translation>
</message>
<message>
<location filename="../../gui/controls/terms/panel.py" />
<source>Use {suggestion}</source>
<translation>改为 {suggestion}</translation>
</message>
<message>
<location filename="../../gui/controls/terms/panel.py" />
<source>Fill missing values</source>
<translation>填补缺失值</translation>
</message>
<message>
<location filename="../../gui/controls/terms/target_box.py" />
<source>The column to predict.</source>
<translation>要预测的列。</translation>
</message>
<message>
<location filename="../../gui/controls/terms/target_box.py" />
<source>Change the target</source>
<translation>更改目标</translation>
</message>
<message>
<location filename="../../gui/editor/axes_bar.py" />
<source>Slice</source>
<translation>切片</translation>
</message>
<message>
<location filename="../../gui/editor/axes_bar.py" />
<source>Partial residuals</source>
<translation>偏残差</translation>
</message>
<message>
<location filename="../../gui/editor/axes_bar.py" />
<source>Model's score</source>
<translation>模型得分</translation>
</message>
<message>
<location filename="../../gui/editor/axes_bar.py" />
<source>3D</source>
<translation>三维</translation>
</message>
<message>
<location filename="../../gui/editor/axes_bar.py" />
<source>A slice holds the other features fixed, so its fit may miss the points. Partial residuals keep each point's true distance from the fit. The model's score sums all the features up in one or two axes.</source>
<translation>切片固定其他特征，因此拟合可能偏离样本点。偏残差保留每个点到拟合的真实距离。模型得分把全部特征汇总到一两条坐标轴上。</translation>
</message>
<message>
<location filename="../../gui/editor/axes_bar.py" />
<source>Picture</source>
<translation>图形</translation>
</message>
<message>
<location filename="../../gui/editor/axes_bar.py" />
<source>X axis</source>
<translation>X 轴</translation>
</message>
<message>
<location filename="../../gui/editor/axes_bar.py" />
<source>Y axis</source>
<translation>Y 轴</translation>
</message>
<message>
<location filename="../../gui/editor/axes_bar.py" />
<source>A line for each</source>
<translation>分组画线</translation>
</message>
<message>
<location filename="../../gui/editor/axes_bar.py" />
<source>the prediction</source>
<translation>预测值</translation>
</message>
<message>
<location filename="../../gui/editor/axes_bar.py" />
<source>none</source>
<translation>无</translation>
</message>
<message>
<location filename="../../gui/editor/axes_bar.py" />
<source>The others are held at:</source>
<translation>其余特征取定值：</translation>
</message>
<message>
<location filename="../../gui/editor/axes_bar.py" />
<source>Held value of {name}</source>
<translation>{name} 所取的定值</translation>
</message>
<message>
<location filename="../../gui/editor/bands.py" />
<source>Bands are drawn for two classes only.</source>
<translation>区间带仅适用于二分类。</translation>
</message>
<message>
<location filename="../../gui/editor/bands.py" />
<source>Bands need a feature on the x axis, so choose another picture.</source>
<translation>区间带需要以某个特征为 X 轴，请换一种图。</translation>
</message>
<message>
<location filename="../../gui/editor/bands.py" />
<source>Bands need the prediction on the y axis, so plot a single feature.</source>
<translation>区间带需要以预测值为 Y 轴，请只绘制一个特征。</translation>
</message>
<message>
<location filename="../../gui/editor/bands.py" />
<source>No band can be drawn. {reason}</source>
<translation>无法绘制区间带。{reason}</translation>
</message>
<message>
<location filename="../../gui/editor/bands.py" />
<source>A prediction band is for regression: a new point's class has no range of values.</source>
<translation>预测带只用于回归：新点的类别没有取值范围。</translation>
</message>
<message>
<location filename="../../gui/editor/bands.py" />
<source>95% confidence (inner) and prediction (outer) bands of the optimum</source>
<translation>最优解的 95% 置信带（内）和预测带（外）</translation>
</message>
<message>
<location filename="../../gui/editor/bands.py" />
<source>95% prediction band of the optimum</source>
<translation>最优解的 95% 预测带</translation>
</message>
<message>
<location filename="../../gui/editor/bands.py" />
<source>95% confidence band of the optimum</source>
<translation>最优解的 95% 置信带</translation>
</message>
<message>
<location filename="../../gui/editor/canvas.py" />
<source>log-odds</source>
<translation>对数几率</translation>
</message>
<message>
<location filename="../../gui/editor/canvas.py" />
<source>probability</source>
<translation>概率</translation>
</message>
<message>
<location filename="../../gui/editor/canvas.py" />
<source>row</source>
<translation>行号</translation>
</message>
<message>
<location filename="../../gui/editor/canvas_plot.py" />
<source>Data and fit</source>
<translation>数据与拟合</translation>
</message>
<message>
<location filename="../../gui/editor/captions.py" />
<source>Showing {shown} of {count} points. All are fitted.</source>
<translation>显示 {count} 个点中的 {shown} 个。全部样本都参与拟合。</translation>
</message>
<message>
<location filename="../../gui/editor/captions.py" />
<source>Or try an example, or a lesson from the Learn menu.</source>
<translation>也可以试试示例，或“学习”菜单中的课程。</translation>
</message>
<message>
<location filename="../../gui/editor/captions.py" />
<source>Click to add points, then press Space to fit them.</source>
<translation>单击添加点，再按 Space 键拟合。</translation>
</message>
<message>
<location filename="../../gui/editor/editor.py" />
<source>true function</source>
<translation>真实函数</translation>
</message>
<message>
<location filename="../../gui/editor/editor.py" />
<source>held out</source>
<translation>验证或测试样本</translation>
</message>
<message>
<location filename="../../gui/editor/editor.py" />
<source>misclassified</source>
<translation>分类错误</translation>
</message>
<message>
<location filename="../../gui/editor/equation.py" />
<source>Fitted equation</source>
<translation>拟合方程</translation>
</message>
<message>
<location filename="../../gui/editor/equation.py" />
<source>Show the whole equation</source>
<translation>显示完整方程</translation>
</message>
<message>
<location filename="../../gui/editor/fan_layer.py" />
<source>another sample's fit</source>
<translation>另一个样本的拟合</translation>
</message>
<message>
<location filename="../../gui/editor/fan_layer.py" />
<source>{count} fits</source>
<translation>{count} 个拟合</translation>
</message>
<message>
<location filename="../../gui/editor/fan_layer.py" />
<source>{drawn} of {count} fits</source>
<translation>{count} 个拟合中的 {drawn} 个</translation>
</message>
<message>
<location filename="../../gui/editor/fan_layer.py" />
<source>their mean</source>
<translation>它们的平均</translation>
</message>
<message>
<location filename="../../gui/editor/fan_layer.py" />
<source>its points</source>
<translation>该样本的点</translation>
</message>
<message>
<location filename="../../gui/editor/fit_3d.py" />
<source>Fit in 3D</source>
<translation>三维拟合</translation>
</message>
<message>
<location filename="../../gui/editor/gestures.py" />
<source>Add point</source>
<translation>添加点</translation>
</message>
<message>
<location filename="../../gui/editor/gestures.py" />
<source>Spray points</source>
<translation>喷洒点</translation>
</message>
<message>
<location filename="../../gui/editor/gestures.py" />
<source>Erase points</source>
<translation>擦除点</translation>
</message>
<message>
<location filename="../../gui/editor/gestures.py" />
<source>Move the line</source>
<translation>移动直线</translation>
</message>
<message>
<location filename="../../gui/editor/gestures.py" />
<source>Move points</source>
<translation>移动点</translation>
</message>
<message>
<location filename="../../gui/editor/gestures.py" />
<source>A place does not tell the value of “{name}”. Add the row in the table.</source>
<translation>从位置无法确定“{name}”的值。请在表格中添加这一行。</translation>
</message>
<message>
<location filename="../../gui/editor/gestures.py" />
<source>A score comes from all the features, so points cannot be placed along it.</source>
<translation>得分由全部特征算出，因此不能沿得分轴放置点。</translation>
</message>
<message>
<location filename="../../gui/editor/gestures.py" />
<source>Show a slice</source>
<translation>显示切片</translation>
</message>
<message>
<location filename="../../gui/editor/likelihood_layers.py" />
<source>Noise bells need a linear regression with the target on the y axis.</source>
<translation>噪声分布曲线需要线性回归，且以目标为 Y 轴。</translation>
</message>
<message>
<location filename="../../gui/editor/likelihood_layers.py" />
<source>Gaussian noise with σ = {sigma}: log-likelihood {value}</source>
<translation>高斯噪声，σ = {sigma}：对数似然 {value}</translation>
</message>
<message>
<location filename="../../gui/editor/likelihood_layers.py" />
<source>Laplace noise with scale {scale}: log-likelihood {value}</source>
<translation>拉普拉斯噪声，尺度 {scale}：对数似然 {value}</translation>
</message>
<message>
<location filename="../../gui/editor/likelihood_layers.py" />
<source>Noise with density ∝ exp(−loss / scale): log-likelihood {value}</source>
<translation>噪声密度 ∝ exp(−损失 / 尺度)：对数似然 {value}</translation>
</message>
<message>
<location filename="../../gui/editor/likelihood_layers.py" />
<source>Binned proportions need a logistic regression on one feature or its score.</source>
<translation>分箱比例需要逻辑回归，且以唯一的特征或模型得分为 X 轴。</translation>
</message>
<message>
<location filename="../../gui/editor/likelihood_layers.py" />
<source>Diamonds are the proportions in bins, with 95% intervals.</source>
<translation>菱形是各箱内的比例及其 95% 置信区间。</translation>
</message>
<message>
<location filename="../../gui/editor/many_features.py" />
<source>{name}, adjusted for the other features</source>
<translation>{name}（已按其他特征调整）</translation>
</message>
<message>
<location filename="../../gui/editor/many_features.py" />
<source>score: the log-odds of {name}</source>
<translation>得分：{name} 的对数几率</translation>
</message>
<message>
<location filename="../../gui/editor/many_features.py" />
<source>score direction {number}</source>
<translation>得分方向 {number}</translation>
</message>
<message>
<location filename="../../gui/editor/many_features.py" />
<source>margin: own class's score minus the best other's</source>
<translation>间隔：真实类别得分减去其他类别的最高得分</translation>
</message>
<message>
<location filename="../../gui/editor/plot.py" />
<source>Arrow keys move the cross, and Enter uses the tool there.</source>
<translation>方向键移动十字光标，Enter 键在该处使用工具。</translation>
</message>
<message>
<location filename="../../gui/editor/point_layers.py" />
<source>Larger points count for more.</source>
<translation>点越大，权重越大。</translation>
</message>
<message>
<location filename="../../gui/editor/point_layers.py" />
<source>Larger points are several rows.</source>
<translation>较大的点代表多个重合的样本。</translation>
</message>
<message>
<location filename="../../gui/editor/population_bar.py" />
<source>Points</source>
<translation>样本点</translation>
</message>
<message>
<location filename="../../gui/editor/population_bar.py" />
<source>How many points to make. Your own edits are kept.</source>
<translation>生成多少个点。你手动做的修改会保留。</translation>
</message>
<message>
<location filename="../../gui/editor/population_bar.py" />
<source>Noise</source>
<translation>噪声</translation>
</message>
<message>
<location filename="../../gui/editor/population_bar.py" />
<source>The standard deviation of the points about the truth.</source>
<translation>数据点围绕真实函数的标准差。</translation>
</message>
<message>
<location filename="../../gui/editor/population_bar.py" />
<source>The same seed makes the same points.</source>
<translation>相同的种子生成相同的点。</translation>
</message>
<message>
<location filename="../../gui/editor/population_bar.py" />
<source>Next seed</source>
<translation>下一个种子</translation>
</message>
<message>
<location filename="../../gui/editor/population_bar.py" />
<source>Draw other points.</source>
<translation>重新抽取数据点。</translation>
</message>
<message>
<location filename="../../gui/editor/population_bar.py" />
<source>True function</source>
<translation>真实函数</translation>
</message>
<message>
<location filename="../../gui/editor/population_bar.py" />
<source>Draw the true function, or change it.</source>
<translation>显示或修改真实函数。</translation>
</message>
<message>
<location filename="../../gui/editor/population_bar.py" />
<source>Arithmetic on the columns, such as 2 + 3*sin(x). Generated points are drawn from it.</source>
<translation>关于各列的算式，例如 2 + 3*sin(x)。生成的数据点将从中抽取。</translation>
</message>
<message>
<location filename="../../gui/editor/population_bar.py" />
<source>Use the fit</source>
<translation>采用当前拟合</translation>
</message>
<message>
<location filename="../../gui/editor/population_bar.py" />
<source>Take the present fit as the truth, and its residuals' spread as the noise.</source>
<translation>把当前拟合作为真实函数，把其残差标准误作为噪声。</translation>
</message>
<message>
<location filename="../../gui/editor/population_bar.py" />
<source>True mean =</source>
<translation>真实均值 =</translation>
</message>
<message>
<location filename="../../gui/editor/population_bar.py" />
<source>True log-odds =</source>
<translation>真实对数几率 =</translation>
</message>
<message>
<location filename="../../gui/editor/population_bar.py" />
<source>the generator's own</source>
<translation>生成器自带的函数</translation>
</message>
<message>
<location filename="../../gui/editor/population_bar.py" />
<source>type a function</source>
<translation>输入一个函数</translation>
</message>
<message>
<location filename="../../gui/editor/population_bar.py" />
<source>Change the true function</source>
<translation>修改真实函数</translation>
</message>
<message>
<location filename="../../gui/editor/population_bar.py" />
<source>Generate points</source>
<translation>生成数据点</translation>
</message>
<message>
<location filename="../../gui/editor/readouts.py" />
<source>Prediction under the pointer</source>
<translation>指针处的预测值</translation>
</message>
<message>
<location filename="../../gui/editor/readouts.py" />
<source>This is the starting guess, before any training.</source>
<translation>这是初始猜测，尚未经过训练。</translation>
</message>
<message>
<location filename="../../gui/editor/readouts.py" />
<source>predicted {name} = {value}</source>
<translation>{name} 预测值 = {value}</translation>
</message>
<message>
<location filename="../../gui/editor/readouts.py" />
<source>threshold {value}</source>
<translation>阈值 {value}</translation>
</message>
<message>
<location filename="../../gui/export/commands.py" />
<source>Python script</source>
<translation>Python 脚本</translation>
</message>
<message>
<location filename="../../gui/export/commands.py" />
<source>Jupyter notebook</source>
<translation>Jupyter 笔记本</translation>
</message>
<message>
<location filename="../../gui/export/commands.py" />
<source>HTML report</source>
<translation>HTML 报告</translation>
</message>
<message>
<location filename="../../gui/export/commands.py" />
<source>Keras model</source>
<translation>Keras 模型</translation>
</message>
<message>
<location filename="../../gui/export/commands.py" />
<source>CSV table</source>
<translation>CSV 表格</translation>
</message>
<message>
<location filename="../../gui/export/commands.py" />
<source>PNG picture</source>
<translation>PNG 图片</translation>
</message>
<message>
<location filename="../../gui/export/commands.py" />
<source>SVG drawing</source>
<translation>SVG 矢量图</translation>
</message>
<message>
<location filename="../../gui/export/commands.py" />
<source>PDF drawing</source>
<translation>PDF 矢量图</translation>
</message>
<message>
<location filename="../../gui/export/commands.py" />
<source>GIF animation</source>
<translation>GIF 动画</translation>
</message>
<message>
<location filename="../../gui/export/commands.py" />
<source>Untitled</source>
<translation>未命名</translation>
</message>
<message>
<location filename="../../gui/export/commands.py" />
<source>The model is not trained yet: at epoch 0 its weights are only the starting guess.</source>
<translation>模型尚未训练：第 0 轮的权重只是初始猜测。</translation>
</message>
<message>
<location filename="../../gui/export/commands.py" />
<source>The model is still training, and has reached epoch {epoch}.</source>
<translation>模型仍在训练，目前到第 {epoch} 轮。</translation>
</message>
<message>
<location filename="../../gui/export/commands.py" />
<source>Train, then export</source>
<translation>训练后导出</translation>
</message>
<message>
<location filename="../../gui/export/commands.py" />
<source>Export as it is</source>
<translation>按现状导出</translation>
</message>
<message>
<location filename="../../gui/export/commands.py" />
<source>Cancel</source>
<translation>取消</translation>
</message>
<message>
<location filename="../../gui/export/commands.py" />
<source>Export</source>
<translation>导出</translation>
</message>
<message>
<location filename="../../gui/export/dialog.py" />
<source>Export picture</source>
<translation>导出图片</translation>
</message>
<message>
<location filename="../../gui/export/dialog.py" />
<source>Show</source>
<translation>内容</translation>
</message>
<message>
<location filename="../../gui/export/dialog.py" />
<source>Format</source>
<translation>格式</translation>
</message>
<message>
<location filename="../../gui/export/dialog.py" />
<source>Size</source>
<translation>尺寸</translation>
</message>
<message>
<location filename="../../gui/export/dialog.py" />
<source>Automatic</source>
<translation>自动</translation>
</message>
<message>
<location filename="../../gui/export/dialog.py" />
<source>Custom</source>
<translation>自定义</translation>
</message>
<message>
<location filename="../../gui/export/dialog.py" />
<source>Width in pixels</source>
<translation>宽度（像素）</translation>
</message>
<message>
<location filename="../../gui/export/dialog.py" />
<source>Height in pixels</source>
<translation>高度（像素）</translation>
</message>
<message>
<location filename="../../gui/export/dialog.py" />
<source>Key</source>
<translation>图例</translation>
</message>
<message>
<location filename="../../gui/export/dialog.py" />
<source>Say what the colours and the lines stand for.</source>
<translation>说明各种颜色和线条的含义。</translation>
</message>
<message>
<location filename="../../gui/export/dialog.py" />
<source>Preview</source>
<translation>预览</translation>
</message>
<message>
<location filename="../../gui/export/dialog.py" />
<source>Copy</source>
<translation>复制</translation>
</message>
<message>
<location filename="../../gui/export/dialog.py" />
<source>Save…</source>
<translation>保存…</translation>
</message>
<message>
<location filename="../../gui/export/dialog.py" />
<source>The GIF plays the whole run. The preview is of the playhead.</source>
<translation>GIF 会播放整个训练过程。预览显示的是当前这一轮。</translation>
</message>
<message>
<location filename="../../gui/export/dialog.py" />
<source>Drawing…</source>
<translation>正在绘制…</translation>
</message>
<message>
<location filename="../../gui/export/jobs.py" />
<source>The export of “{name}” was cancelled.</source>
<translation>已取消导出“{name}”。</translation>
</message>
<message>
<location filename="../../gui/export/jobs.py" />
<source>Show folder</source>
<translation>打开文件夹</translation>
</message>
<message>
<location filename="../../gui/export/jobs.py" />
<source>Exporting “{name}”: {percent}%</source>
<translation>正在导出“{name}”：{percent}%</translation>
</message>
<message>
<location filename="../../gui/export/jobs.py" />
<source>“{name}” is copied as a picture.</source>
<translation>已将“{name}”复制为图片。</translation>
</message>
<message>
<location filename="../../gui/export/offscreen.py" />
<source>There are no points.</source>
<translation>还没有数据点。</translation>
</message>
<message>
<location filename="../../gui/export/offscreen.py" />
<source>Current</source>
<translation>当前</translation>
</message>
<message>
<location filename="../../gui/export/offscreen.py" />
<source>Exact optimum</source>
<translation>精确最优解</translation>
</message>
<message>
<location filename="../../gui/export/page.py" />
<source>epoch {epoch}</source>
<translation>第 {epoch} 轮</translation>
</message>
<message>
<location filename="../../gui/export/picture.py" />
<source>Data and loss curve</source>
<translation>数据与损失曲线</translation>
</message>
<message>
<location filename="../../gui/export/picture.py" />
<source>Whole layout</source>
<translation>整个布局</translation>
</message>
<message>
<location filename="../../gui/export/report.py" />
<source>Figures</source>
<translation>图</translation>
</message>
<message>
<location filename="../../gui/export/report.py" />
<source>Animation</source>
<translation>动画</translation>
</message>
<message>
<location filename="../../gui/export/report.py" />
<source>Notes</source>
<translation>笔记</translation>
</message>
<message>
<location filename="../../gui/export/report.py" />
<source>Settings</source>
<translation>设置</translation>
</message>
<message>
<location filename="../../gui/files/examples.py" />
<source>Shapes</source>
<translation>形状</translation>
</message>
<message>
<location filename="../../gui/files/examples.py" />
<source>Classic exercises</source>
<translation>经典练习</translation>
</message>
<message>
<location filename="../../gui/files/examples.py" />
<source>Published data</source>
<translation>公开数据</translation>
</message>
<message>
<location filename="../../gui/files/examples.py" />
<source>Load example</source>
<translation>加载示例</translation>
</message>
<message>
<location filename="../../gui/files/files.py" />
<source>Open</source>
<translation>打开</translation>
</message>
<message>
<location filename="../../gui/files/files.py" />
<source>New</source>
<translation>新建</translation>
</message>
<message>
<location filename="../../gui/files/files.py" />
<source>Undo, or File &gt; Recover, brings your unsaved work back.</source>
<translation>用“撤销”或“文件 &gt; 恢复”可找回未保存的工作。</translation>
</message>
<message>
<location filename="../../gui/files/files.py" />
<source>Experiments, tables and lessons</source>
<translation>实验、表格和课程</translation>
</message>
<message>
<location filename="../../gui/files/files.py" />
<source>Fitscope experiments</source>
<translation>Fitscope 实验</translation>
</message>
<message>
<location filename="../../gui/files/files.py" />
<source>All files</source>
<translation>所有文件</translation>
</message>
<message>
<location filename="../../gui/files/files.py" />
<source>The clipboard holds no table. Copy two or more rows of a spreadsheet.</source>
<translation>剪贴板中没有表格。请从电子表格中复制至少两行。</translation>
</message>
<message>
<location filename="../../gui/files/files.py" />
<source>Fitscope opens one file at a time.</source>
<translation>Fitscope 一次只能打开一个文件。</translation>
</message>
<message>
<location filename="../../gui/files/files.py" />
<source>Reading “{name}”… {share}</source>
<translation>正在读取“{name}”… {share}</translation>
</message>
<message>
<location filename="../../gui/files/files.py" />
<source>There are later changes to “{name}” that were never saved.</source>
<translation>“{name}”后来还有一些更改未曾保存。</translation>
</message>
<message>
<location filename="../../gui/files/files.py" />
<source>Recover</source>
<translation>恢复</translation>
</message>
<message>
<location filename="../../gui/files/files.py" />
<source>Your unsaved work is back.</source>
<translation>已恢复未保存的工作。</translation>
</message>
<message>
<location filename="../../gui/files/files.py" />
<source>Start afresh</source>
<translation>重新开始</translation>
</message>
<message>
<location filename="../../gui/files/importing/columns.py" />
<source>Columns</source>
<translation>列</translation>
</message>
<message>
<location filename="../../gui/files/importing/columns.py" />
<source>Column</source>
<translation>列</translation>
</message>
<message>
<location filename="../../gui/files/importing/columns.py" />
<source>Missing value</source>
<translation>缺失值</translation>
</message>
<message>
<location filename="../../gui/files/importing/columns.py" />
<source>Holds</source>
<translation>内容</translation>
</message>
<message>
<location filename="../../gui/files/importing/columns.py" />
<source>Click and type what means missing in this column only, such as -999.</source>
<translation>单击并输入仅在此列表示缺失的内容，如 -999。</translation>
</message>
<message>
<location filename="../../gui/files/importing/dialog.py" />
<source>How “{name}” is read</source>
<translation>“{name}”的读取方式</translation>
</message>
<message>
<location filename="../../gui/files/importing/dialog.py" />
<source>Message</source>
<translation>消息</translation>
</message>
<message>
<location filename="../../gui/files/importing/dialog.py" />
<source>Progress</source>
<translation>进度</translation>
</message>
<message>
<location filename="../../gui/files/importing/dialog.py" />
<source>Use this table</source>
<translation>使用此表格</translation>
</message>
<message>
<location filename="../../gui/files/importing/dialog.py" />
<source>The outlined block is read. Click another, or drag over cells.</source>
<translation>读取的是框出的区域。可单击其他区域，或拖动选择单元格。</translation>
</message>
<message>
<location filename="../../gui/files/importing/dialog.py" />
<source>All {rows} rows are used.</source>
<translation>全部 {rows} 行均已使用。</translation>
</message>
<message>
<location filename="../../gui/files/importing/dialog.py" />
<source>Leave those rows out</source>
<translation>排除这些行</translation>
</message>
<message>
<location filename="../../gui/files/importing/dialog.py" />
<source>Treat as categories</source>
<translation>视为分类变量</translation>
</message>
<message>
<location filename="../../gui/files/importing/dialog.py" />
<source>Do not use the column</source>
<translation>不使用该列</translation>
</message>
<message>
<location filename="../../gui/files/importing/importer.py" />
<source>Review…</source>
<translation>查看…</translation>
</message>
<message>
<location filename="../../gui/files/importing/importer.py" />
<source>Edit</source>
<translation>编辑</translation>
</message>
<message>
<location filename="../../gui/files/importing/importer.py" />
<source>Read the table again</source>
<translation>重新读取表格</translation>
</message>
<message>
<location filename="../../gui/files/importing/importer.py" />
<source>Undo brings back the table as you had changed it.</source>
<translation>撤销可恢复你修改过的表格。</translation>
</message>
<message>
<location filename="../../gui/files/importing/options_form.py" />
<source>Colon</source>
<translation>冒号</translation>
</message>
<message>
<location filename="../../gui/files/importing/options_form.py" />
<source>Day first</source>
<translation>日在前</translation>
</message>
<message>
<location filename="../../gui/files/importing/options_form.py" />
<source>Month first</source>
<translation>月在前</translation>
</message>
<message>
<location filename="../../gui/files/importing/options_form.py" />
<source>Sheet</source>
<translation>工作表</translation>
</message>
<message>
<location filename="../../gui/files/importing/options_form.py" />
<source>Which sheet of the workbook holds the table.</source>
<translation>表格位于工作簿的哪个工作表。</translation>
</message>
<message>
<location filename="../../gui/files/importing/options_form.py" />
<source>Encoding</source>
<translation>编码</translation>
</message>
<message>
<location filename="../../gui/files/importing/options_form.py" />
<source>Change this if letters look garbled.</source>
<translation>文字出现乱码时请更改此项。</translation>
</message>
<message>
<location filename="../../gui/files/importing/options_form.py" />
<source>Separator</source>
<translation>分隔符</translation>
</message>
<message>
<location filename="../../gui/files/importing/options_form.py" />
<source>What stands between two cells.</source>
<translation>两个单元格之间的字符。</translation>
</message>
<message>
<location filename="../../gui/files/importing/options_form.py" />
<source>Decimal mark</source>
<translation>小数点</translation>
</message>
<message>
<location filename="../../gui/files/importing/options_form.py" />
<source>Whether a half is 0.5 or 0,5.</source>
<translation>二分之一写作 0.5 还是 0,5。</translation>
</message>
<message>
<location filename="../../gui/files/importing/options_form.py" />
<source>Date order</source>
<translation>日期顺序</translation>
</message>
<message>
<location filename="../../gui/files/importing/options_form.py" />
<source>Whether 03/04 is in April or in March.</source>
<translation>03/04 是在四月还是三月。</translation>
</message>
<message>
<location filename="../../gui/files/importing/options_form.py" />
<source>Cells</source>
<translation>单元格区域</translation>
</message>
<message>
<location filename="../../gui/files/importing/options_form.py" />
<source>Where the table is, header included, such as A1:C20.</source>
<translation>数据表所在的区域（含表头），如 A1:C20。</translation>
</message>
<message>
<location filename="../../gui/files/importing/options_form.py" />
<source>Transpose</source>
<translation>转置</translation>
</message>
<message>
<location filename="../../gui/files/importing/options_form.py" />
<source>Leave out summary rows</source>
<translation>排除汇总行</translation>
</message>
<message>
<location filename="../../gui/files/importing/options_form.py" />
<source>Rows that hold totals, means and the like are not data.</source>
<translation>合计、平均值等所在的行不是数据。</translation>
</message>
<message>
<location filename="../../gui/files/importing/options_form.py" />
<source>Header row</source>
<translation>表头行</translation>
</message>
<message>
<location filename="../../gui/files/importing/options_form.py" />
<source>The row that holds the names of the columns.</source>
<translation>列名所在的行。</translation>
</message>
<message>
<location filename="../../gui/files/importing/options_form.py" />
<source>Text that means missing, besides an empty cell, NA and ?. Put ; between several.</source>
<translation>除空单元格、NA 和 ? 以外表示缺失的文本。多个之间用半角分号 ; 隔开。</translation>
</message>
<message>
<location filename="../../gui/files/importing/options_form.py" />
<source>such as -999</source>
<translation>如 -999</translation>
</message>
<message>
<location filename="../../gui/files/importing/options_form.py" />
<source>Choose…</source>
<translation>请选择…</translation>
</message>
<message>
<location filename="../../gui/files/importing/preview.py" />
<source>This summary is left out. Click to bring it back.</source>
<translation>此汇总已排除，单击可恢复。</translation>
</message>
<message>
<location filename="../../gui/files/importing/preview.py" />
<source>This looks like a summary. Click to leave it out.</source>
<translation>这像是汇总，单击可排除。</translation>
</message>
<message>
<location filename="../../gui/files/importing/preview.py" />
<source>Move with the arrow keys, select with Shift, choose with Enter.</source>
<translation>用方向键移动，按住 Shift 选择范围，按 Enter 确定。</translation>
</message>
<message>
<location filename="../../gui/files/importing/prompts.py" />
<source>Predict which column?</source>
<translation>预测哪一列？</translation>
</message>
<message>
<location filename="../../gui/files/importing/prompts.py" />
<source>Dismiss</source>
<translation>关闭</translation>
</message>
<message>
<location filename="../../gui/files/importing/prompts.py" />
<source>{count} summary rows, such as totals or means, are left out.</source>
<translation>已排除 {count} 个汇总行（如合计、平均值）。</translation>
</message>
<message>
<location filename="../../gui/files/importing/prompts.py" />
<source>Bring it back</source>
<translation>恢复此行</translation>
</message>
<message>
<location filename="../../gui/files/importing/prompts.py" />
<source>Bring them back</source>
<translation>恢复这些行</translation>
</message>
<message>
<location filename="../../gui/files/notes.py" />
<source>What did you try, and what did you find? Notes are saved in the file.</source>
<translation>你尝试了什么，又发现了什么？笔记会保存在文件中。</translation>
</message>
<message>
<location filename="../../gui/files/notes.py" />
<source>Your own words, kept with the experiment.</source>
<translation>你自己的记录，随实验一起保存。</translation>
</message>
<message>
<location filename="../../gui/files/notes.py" />
<source>Edit notes</source>
<translation>编辑笔记</translation>
</message>
<message>
<location filename="../../gui/files/quitting.py" />
<source>Save the changes to “{name}”?</source>
<translation>要保存对“{name}”的更改吗？</translation>
</message>
<message>
<location filename="../../gui/files/quitting.py" />
<source>Save</source>
<translation>保存</translation>
</message>
<message>
<location filename="../../gui/files/quitting.py" />
<source>Don’t save</source>
<translation>不保存</translation>
</message>
<message>
<location filename="../../gui/files/quitting.py" />
<source>Your unsaved work cannot be kept for the next launch. {cause}</source>
<translation>未保存的工作无法保留到下次启动。{cause}</translation>
</message>
<message>
<location filename="../../gui/files/quitting.py" />
<source>Quit and lose it</source>
<translation>放弃并退出</translation>
</message>
<message>
<location filename="../../gui/files/quitting.py" />
<source>Fitscope will close when the export is done.</source>
<translation>导出完成后，Fitscope 将自动关闭。</translation>
</message>
<message>
<location filename="../../gui/files/quitting.py" />
<source>Quit now</source>
<translation>立即退出</translation>
</message>
<message>
<location filename="../../gui/files/recovery.py" />
<source>The work that was set aside has been deleted.</source>
<translation>暂存的工作已删除。</translation>
</message>
<message>
<location filename="../../gui/files/recovery.py" />
<source>Your unsaved work could not be brought back. {cause}</source>
<translation>无法恢复未保存的工作。{cause}</translation>
</message>
<message>
<location filename="../../gui/files/recovery.py" />
<source>No recovery copy can be kept, so save your work yourself. {cause}</source>
<translation>无法保留恢复副本，请自行保存工作。{cause}</translation>
</message>
<message>
<location filename="../../gui/files/recovery.py" />
<source>Another window has it now.</source>
<translation>它已在另一个窗口中打开。</translation>
</message>
<message>
<location filename="../../gui/files/saving.py" />
<source>Saving “{name}”…</source>
<translation>正在保存“{name}”…</translation>
</message>
<message>
<location filename="../../gui/files/saving.py" />
<source>Save as</source>
<translation>另存为</translation>
</message>
<message>
<location filename="../../gui/files/saving.py" />
<source>Saved “{name}”.</source>
<translation>已保存“{name}”。</translation>
</message>
<message>
<location filename="../../gui/files/saving.py" />
<source>Save as…</source>
<translation>另存为…</translation>
</message>
<message>
<location filename="../../gui/files/saving.py" />
<source>“{name}” was not overwritten: something else has been saved under that name.</source>
<translation>未覆盖“{name}”：已有其他内容以该名称保存。</translation>
</message>
<message>
<location filename="../../gui/files/store.py" />
<source>The folder “{folder}” is read-only, or its disk is full.</source>
<translation>文件夹“{folder}”是只读的，或所在磁盘已满。</translation>
</message>
<message>
<location filename="../../gui/files/views.py" />
<source>Panes are one or two columns, each of one or two views, with no view twice.</source>
<translation>窗格须为一列或两列，每列一个或两个视图，且视图不能重复。</translation>
</message>
<message>
<location filename="../../gui/learn/answers.py" />
<source>You were right</source>
<translation>你答对了</translation>
</message>
<message>
<location filename="../../gui/learn/answers.py" />
<source>The answer: {answer}</source>
<translation>答案：{answer}</translation>
</message>
<message>
<location filename="../../gui/learn/answers.py" />
<source>Your answer</source>
<translation>你的回答</translation>
</message>
<message>
<location filename="../../gui/learn/answers.py" />
<source>A number</source>
<translation>一个数</translation>
</message>
<message>
<location filename="../../gui/learn/answers.py" />
<source>To within {tolerance}.</source>
<translation>允许误差 {tolerance}。</translation>
</message>
<message>
<location filename="../../gui/learn/answers.py" />
<source>Checking…</source>
<translation>正在核对…</translation>
</message>
<message>
<location filename="../../gui/learn/authoring/editor.py" />
<source>Lesson editor</source>
<translation>课程编辑器</translation>
</message>
<message>
<location filename="../../gui/learn/authoring/editor.py" />
<source>optional; not in the students’ copy</source>
<translation>可选；不会出现在学生版中</translation>
</message>
<message>
<location filename="../../gui/learn/authoring/editor.py" />
<source>Title</source>
<translation>标题</translation>
</message>
<message>
<location filename="../../gui/learn/authoring/editor.py" />
<source>Recap</source>
<translation>小结</translation>
</message>
<message>
<location filename="../../gui/learn/authoring/editor.py" />
<source>Steps</source>
<translation>步骤</translation>
</message>
<message>
<location filename="../../gui/learn/authoring/editor.py" />
<source>Show this step on screen</source>
<translation>在屏幕上显示这一步</translation>
</message>
<message>
<location filename="../../gui/learn/authoring/editor.py" />
<source>Replace its experiment with what is on screen</source>
<translation>用屏幕上的内容替换这一步的实验</translation>
</message>
<message>
<location filename="../../gui/learn/authoring/editor.py" />
<source>Move up</source>
<translation>上移</translation>
</message>
<message>
<location filename="../../gui/learn/authoring/editor.py" />
<source>Move down</source>
<translation>下移</translation>
</message>
<message>
<location filename="../../gui/learn/authoring/editor.py" />
<source>Delete the step</source>
<translation>删除这一步</translation>
</message>
<message>
<location filename="../../gui/learn/authoring/editor.py" />
<source>Undo the last deletion or replacement</source>
<translation>撤销上一次删除或替换</translation>
</message>
<message>
<location filename="../../gui/learn/authoring/editor.py" />
<source>Add what is on screen as a step</source>
<translation>把屏幕上的内容添加为一步</translation>
</message>
<message>
<location filename="../../gui/learn/authoring/editor.py" />
<source>Try it</source>
<translation>试一试</translation>
</message>
<message>
<location filename="../../gui/learn/authoring/editor.py" />
<source>Save the students’ copy…</source>
<translation>保存学生版…</translation>
</message>
<message>
<location filename="../../gui/learn/authoring/editor.py" />
<source>Mark…</source>
<translation>批改…</translation>
</message>
<message>
<location filename="../../gui/learn/authoring/editor.py" />
<source>Every change is saved in “{name}”, with the answers.</source>
<translation>每次改动都会连同答案保存到“{name}”。</translation>
</message>
<message>
<location filename="../../gui/learn/authoring/editor.py" />
<source>Set up the data, settings and views in the main window, then add them as a step.</source>
<translation>先在主窗口中准备好数据、设置和视图，再把它们添加为一步。</translation>
</message>
<message>
<location filename="../../gui/learn/authoring/editor.py" />
<source>A step holds at most {most} rows.</source>
<translation>一个步骤最多容纳 {most} 行。</translation>
</message>
<message>
<location filename="../../gui/learn/authoring/editor.py" />
<source>Load lesson</source>
<translation>加载课程</translation>
</message>
<message>
<location filename="../../gui/learn/authoring/editor.py" />
<source>{name} for students</source>
<translation>{name}（学生版）</translation>
</message>
<message>
<location filename="../../gui/learn/authoring/editor.py" />
<source>That is your own file, with the answers. Choose another name.</source>
<translation>那是你自己的含答案的文件。请换一个名称。</translation>
</message>
<message>
<location filename="../../gui/learn/authoring/editor.py" />
<source>Saved “{name}”. It holds no answers, so you can hand it out.</source>
<translation>已保存“{name}”。其中不含答案，可以发给学生。</translation>
</message>
<message>
<location filename="../../gui/learn/authoring/form.py" />
<source>Reading</source>
<translation>阅读</translation>
</message>
<message>
<location filename="../../gui/learn/authoring/form.py" />
<source>Choice</source>
<translation>选择题</translation>
</message>
<message>
<location filename="../../gui/learn/authoring/form.py" />
<source>Number</source>
<translation>数值题</translation>
</message>
<message>
<location filename="../../gui/learn/authoring/form.py" />
<source>Written answer</source>
<translation>简答题</translation>
</message>
<message>
<location filename="../../gui/learn/authoring/form.py" />
<source>Goal</source>
<translation>目标任务</translation>
</message>
<message>
<location filename="../../gui/learn/authoring/form.py" />
<source>Kind</source>
<translation>类型</translation>
</message>
<message>
<location filename="../../gui/learn/authoring/form.py" />
<source>Quantity</source>
<translation>量</translation>
</message>
<message>
<location filename="../../gui/learn/authoring/form.py" />
<source>A value that I type</source>
<translation>由我输入的值</translation>
</message>
<message>
<location filename="../../gui/learn/authoring/form.py" />
<source>Right value</source>
<translation>正确值</translation>
</message>
<message>
<location filename="../../gui/learn/authoring/form.py" />
<source>At epoch</source>
<translation>在第几轮</translation>
</message>
<message>
<location filename="../../gui/learn/authoring/form.py" />
<source>the run’s end</source>
<translation>训练结束时</translation>
</message>
<message>
<location filename="../../gui/learn/authoring/form.py" />
<source>Above</source>
<translation>高于</translation>
</message>
<message>
<location filename="../../gui/learn/authoring/form.py" />
<source>no bound</source>
<translation>不限</translation>
</message>
<message>
<location filename="../../gui/learn/authoring/form.py" />
<source>Below</source>
<translation>低于</translation>
</message>
<message>
<location filename="../../gui/learn/authoring/form.py" />
<source>Within epochs</source>
<translation>轮数上限</translation>
</message>
<message>
<location filename="../../gui/learn/authoring/form.py" />
<source>at the run’s end</source>
<translation>训练结束时</translation>
</message>
<message>
<location filename="../../gui/learn/authoring/form.py" />
<source>May change</source>
<translation>允许改变</translation>
</message>
<message>
<location filename="../../gui/learn/authoring/form.py" />
<source>Points to move</source>
<translation>可移动的点数</translation>
</message>
<message>
<location filename="../../gui/learn/authoring/form.py" />
<source>Each student gets their own seed, and with it their own 80% of the rows.</source>
<translation>每位学生有自己的随机种子，并由此得到各自的 80% 的行。</translation>
</message>
<message>
<location filename="../../gui/learn/authoring/form.py" />
<source>Own data for each student</source>
<translation>每位学生的数据各不相同</translation>
</message>
<message>
<location filename="../../gui/learn/authoring/form.py" />
<source>Equation</source>
<translation>公式</translation>
</message>
<message>
<location filename="../../gui/learn/authoring/form.py" />
<source>optional, in LaTeX</source>
<translation>可选，使用 LaTeX</translation>
</message>
<message>
<location filename="../../gui/learn/authoring/form.py" />
<source>What to try</source>
<translation>要尝试的操作</translation>
</message>
<message>
<location filename="../../gui/learn/authoring/form.py" />
<source>optional</source>
<translation>可选</translation>
</message>
<message>
<location filename="../../gui/learn/authoring/form.py" />
<source>Explanation</source>
<translation>解释</translation>
</message>
<message>
<location filename="../../gui/learn/authoring/form.py" />
<source>The first, or slope</source>
<translation>第一项（斜率）</translation>
</message>
<message>
<location filename="../../gui/learn/authoring/form.py" />
<source>A choice</source>
<translation>选项</translation>
</message>
<message>
<location filename="../../gui/learn/authoring/form.py" />
<source>Reply to it, optional</source>
<translation>对它的回应（可选）</translation>
</message>
<message>
<location filename="../../gui/learn/authoring/form.py" />
<source>The right choice</source>
<translation>正确选项</translation>
</message>
<message>
<location filename="../../gui/learn/authoring/form.py" />
<source>Choices</source>
<translation>选项</translation>
</message>
<message>
<location filename="../../gui/learn/authoring/trial.py" />
<source>The right answers for three students: {values}.</source>
<translation>三位学生的正确答案：{values}。</translation>
</message>
<message>
<location filename="../../gui/learn/authoring/trial.py" />
<source>The goal is met before the student does anything.</source>
<translation>学生什么都不做，目标就已达成。</translation>
</message>
<message>
<location filename="../../gui/learn/authoring/trial.py" />
<source>If nothing is changed:</source>
<translation>若不作任何改动：</translation>
</message>
<message>
<location filename="../../gui/learn/authoring/trial.py" />
<source>What is on screen meets the goal.</source>
<translation>屏幕上的内容达成了目标。</translation>
</message>
<message>
<location filename="../../gui/learn/authoring/trial.py" />
<source>What is on screen misses the goal.</source>
<translation>屏幕上的内容未达成目标。</translation>
</message>
<message>
<location filename="../../gui/learn/file_names.py" />
<source>Lessons</source>
<translation>课程</translation>
</message>
<message>
<location filename="../../gui/learn/file_names.py" />
<source>Save the lesson as</source>
<translation>课程另存为</translation>
</message>
<message>
<location filename="../../gui/learn/lessons.py" />
<source>Reset the step</source>
<translation>重置这一步</translation>
</message>
<message>
<location filename="../../gui/learn/lessons.py" />
<source>Close the lesson</source>
<translation>关闭课程</translation>
</message>
<message>
<location filename="../../gui/learn/lessons.py" />
<source>Change step</source>
<translation>切换步骤</translation>
</message>
<message>
<location filename="../../gui/learn/lessons.py" />
<source>Change settings</source>
<translation>更改设置</translation>
</message>
<message>
<location filename="../../gui/learn/lessons.py" />
<source>Your line</source>
<translation>你的直线</translation>
</message>
<message>
<location filename="../../gui/learn/marks.py" />
<source>Marks for {name}</source>
<translation>{name} 的成绩</translation>
</message>
<message>
<location filename="../../gui/learn/marks.py" />
<source>Marks</source>
<translation>成绩</translation>
</message>
<message>
<location filename="../../gui/learn/marks.py" />
<source>Add a folder…</source>
<translation>添加文件夹…</translation>
</message>
<message>
<location filename="../../gui/learn/marks.py" />
<source>Add files…</source>
<translation>添加文件…</translation>
</message>
<message>
<location filename="../../gui/learn/marks.py" />
<source>Export as CSV…</source>
<translation>导出为 CSV…</translation>
</message>
<message>
<location filename="../../gui/learn/marks.py" />
<source>Choose the hand-ins</source>
<translation>选择学生提交的文件</translation>
</message>
<message>
<location filename="../../gui/learn/marks.py" />
<source>Marking… {share}</source>
<translation>正在批改… {share}</translation>
</message>
<message>
<location filename="../../gui/learn/marks.py" />
<source>Total mark</source>
<translation>总分</translation>
</message>
<message>
<location filename="../../gui/learn/marks.py" />
<source>Double-click a cell to open that hand-in at that step.</source>
<translation>双击单元格，可打开该学生作业的对应步骤。</translation>
</message>
<message>
<location filename="../../gui/learn/marks.py" />
<source>Files: {count}.</source>
<translation>共 {count} 个文件。</translation>
</message>
<message>
<location filename="../../gui/learn/marks.py" />
<source>Add the files that your students saved.</source>
<translation>请添加学生保存的文件。</translation>
</message>
<message>
<location filename="../../gui/learn/marks.py" />
<source>{name} marks</source>
<translation>{name} 成绩</translation>
</message>
<message>
<location filename="../../gui/learn/marks.py" />
<source>Export the marks</source>
<translation>导出成绩</translation>
</message>
<message>
<location filename="../../gui/learn/menu.py" />
<source>Open a lesson file…</source>
<translation>打开课程文件…</translation>
</message>
<message>
<location filename="../../gui/learn/menu.py" />
<source>Open a lesson</source>
<translation>打开课程</translation>
</message>
<message>
<location filename="../../gui/learn/menu.py" />
<source>New lesson…</source>
<translation>新建课程…</translation>
</message>
<message>
<location filename="../../gui/learn/menu.py" />
<source>Edit a lesson…</source>
<translation>编辑课程…</translation>
</message>
<message>
<location filename="../../gui/learn/menu.py" />
<source>Edit a lesson</source>
<translation>编辑课程</translation>
</message>
<message>
<location filename="../../gui/learn/menu.py" />
<source>Mark homework…</source>
<translation>批改作业…</translation>
</message>
<message>
<location filename="../../gui/learn/menu.py" />
<source>The lesson, with its answers</source>
<translation>含答案的课程文件</translation>
</message>
<message>
<location filename="../../gui/learn/menu.py" />
<source>Homework</source>
<translation>作业</translation>
</message>
<message>
<location filename="../../gui/learn/pages.py" />
<source>Your prediction</source>
<translation>先猜一猜</translation>
</message>
<message>
<location filename="../../gui/learn/pages.py" />
<source>Do it for me</source>
<translation>帮我操作</translation>
</message>
<message>
<location filename="../../gui/learn/pages.py" />
<source>Check</source>
<translation>核对</translation>
</message>
<message>
<location filename="../../gui/learn/pages.py" />
<source>Explain</source>
<translation>讲解</translation>
</message>
<message>
<location filename="../../gui/learn/pages.py" />
<source>Finish</source>
<translation>完成</translation>
</message>
<message>
<location filename="../../gui/learn/pages.py" />
<source>Next</source>
<translation>下一步</translation>
</message>
<message>
<location filename="../../gui/learn/pages.py" />
<source>Type your name above.</source>
<translation>请在上方输入你的姓名。</translation>
</message>
<message>
<location filename="../../gui/learn/pages.py" />
<source>Not finished yet</source>
<translation>尚未完成</translation>
</message>
<message>
<location filename="../../gui/learn/pages.py" />
<source>Ready to hand in</source>
<translation>可以提交了</translation>
</message>
<message>
<location filename="../../gui/learn/pages.py" />
<source>Steps still to do: {steps}.</source>
<translation>尚未完成的步骤：{steps}。</translation>
</message>
<message>
<location filename="../../gui/learn/pages.py" />
<source>Save your work, and give the saved file to your teacher.</source>
<translation>保存你的作业，然后把保存的文件交给老师。</translation>
</message>
<message>
<location filename="../../gui/learn/pages.py" />
<source>{right} of {count} right.</source>
<translation>共 {count} 题，答对 {right} 题。</translation>
</message>
<message>
<location filename="../../gui/learn/pages.py" />
<source>Well done.</source>
<translation>做得好。</translation>
</message>
<message>
<location filename="../../gui/learn/pages.py" />
<source>Steps to look at again: {steps}.</source>
<translation>建议回顾的步骤：{steps}。</translation>
</message>
<message>
<location filename="../../gui/learn/pages.py" />
<source>The next lesson is “{title}”.</source>
<translation>下一课是“{title}”。</translation>
</message>
<message>
<location filename="../../gui/learn/pages.py" />
<source>Next lesson</source>
<translation>下一课</translation>
</message>
<message>
<location filename="../../gui/learn/pages.py" />
<source>Start again</source>
<translation>重新开始</translation>
</message>
<message>
<location filename="../../gui/learn/pages.py" />
<source>Close</source>
<translation>关闭</translation>
</message>
<message>
<location filename="../../gui/learn/panel.py" />
<source>Put this step’s points and settings back as they were given.</source>
<translation>把这一步的点和设置恢复原样。</translation>
</message>
<message>
<location filename="../../gui/learn/panel.py" />
<source>Step</source>
<translation>单步</translation>
</message>
<message>
<location filename="../../gui/learn/panel.py" />
<source>Go to any step.</source>
<translation>跳到任意一步。</translation>
</message>
<message>
<location filename="../../gui/learn/panel.py" />
<source>Your name</source>
<translation>你的姓名</translation>
</message>
<message>
<location filename="../../gui/learn/panel.py" />
<source>Back</source>
<translation>上一步</translation>
</message>
<message>
<location filename="../../gui/learn/panel.py" />
<source>Step {step} of {count}</source>
<translation>第 {step} 步，共 {count} 步</translation>
</message>
<message>
<location filename="../../gui/learn/panel.py" />
<source>The end</source>
<translation>结束</translation>
</message>
<message>
<location filename="../../gui/learn/race.py" />
<source>Race</source>
<translation>竞赛</translation>
</message>
<message>
<location filename="../../gui/learn/race.py" />
<source>You {yours}, the machine {its}</source>
<translation>你 {yours}，机器 {its}</translation>
</message>
<message>
<location filename="../../gui/learn/race.py" />
<source>It passed you at epoch {epoch}.</source>
<translation>机器在第 {epoch} 轮超过了你。</translation>
</message>
<message>
<location filename="../../gui/plots/legend.py" />
<source>Legend</source>
<translation>图例</translation>
</message>
<message>
<location filename="../../gui/plots/row_scatter.py" />
<source>Showing {shown} of {count} points, the most extreme among them.</source>
<translation>显示 {count} 个点中的 {shown} 个，含最极端的点。</translation>
</message>
<message>
<location filename="../../gui/plots/row_scatter.py" />
<source>row {row}</source>
<translation>第 {row} 行</translation>
</message>
<message>
<location filename="../../gui/plots/view_3d.py" />
<source>Drag, or use the arrow keys, to turn it.</source>
<translation>拖动或用方向键旋转。</translation>
</message>
<message>
<location filename="../../gui/shell/actions/arranging.py" />
<source>{name} layout</source>
<translation>{name}布局</translation>
</message>
<message>
<location filename="../../gui/shell/actions/arranging.py" />
<source>Editor</source>
<translation>编辑器</translation>
</message>
<message>
<location filename="../../gui/shell/actions/arranging.py" />
<source>Maximize</source>
<translation>最大化</translation>
</message>
<message>
<location filename="../../gui/shell/actions/arranging.py" />
<source>Move to its own window</source>
<translation>移到单独的窗口</translation>
</message>
<message>
<location filename="../../gui/shell/actions/arranging.py" />
<source>Show the controls</source>
<translation>显示控件</translation>
</message>
<message>
<location filename="../../gui/shell/actions/arranging.py" />
<source>Present</source>
<translation>演示</translation>
</message>
<message>
<location filename="../../gui/shell/actions/editing.py" />
<source>Clear points</source>
<translation>清除所有点</translation>
</message>
<message>
<location filename="../../gui/shell/actions/editing.py" />
<source>Reset settings</source>
<translation>重置设置</translation>
</message>
<message>
<location filename="../../gui/shell/actions/editing.py" />
<source>Undo</source>
<translation>撤销</translation>
</message>
<message>
<location filename="../../gui/shell/actions/editing.py" />
<source>Redo</source>
<translation>重做</translation>
</message>
<message>
<location filename="../../gui/shell/actions/editing.py" />
<source>Select all points</source>
<translation>选择所有点</translation>
</message>
<message>
<location filename="../../gui/shell/actions/editing.py" />
<source>Delete selected points</source>
<translation>删除选中的点</translation>
</message>
<message>
<location filename="../../gui/shell/actions/export.py" />
<source>HTML report…</source>
<translation>HTML 报告…</translation>
</message>
<message>
<location filename="../../gui/shell/actions/export.py" />
<source>Jupyter notebook…</source>
<translation>Jupyter 笔记本…</translation>
</message>
<message>
<location filename="../../gui/shell/actions/export.py" />
<source>TensorFlow script…</source>
<translation>TensorFlow 脚本…</translation>
</message>
<message>
<location filename="../../gui/shell/actions/export.py" />
<source>Keras model…</source>
<translation>Keras 模型…</translation>
</message>
<message>
<location filename="../../gui/shell/actions/export.py" />
<source>Points as CSV…</source>
<translation>数据点（CSV）…</translation>
</message>
<message>
<location filename="../../gui/shell/actions/export.py" />
<source>Predictions as CSV…</source>
<translation>预测值（CSV）…</translation>
</message>
<message>
<location filename="../../gui/shell/actions/export.py" />
<source>History as CSV…</source>
<translation>训练历史（CSV）…</translation>
</message>
<message>
<location filename="../../gui/shell/actions/export.py" />
<source>Training as GIF…</source>
<translation>训练动画（GIF）…</translation>
</message>
<message>
<location filename="../../gui/shell/actions/export.py" />
<source>Export picture…</source>
<translation>导出图片…</translation>
</message>
<message>
<location filename="../../gui/shell/actions/export.py" />
<source>Copy picture</source>
<translation>复制图片</translation>
</message>
<message>
<location filename="../../gui/shell/actions/file.py" />
<source>Clear this list</source>
<translation>清空此列表</translation>
</message>
<message>
<location filename="../../gui/shell/actions/file.py" />
<source>{name}, {count} points, {time}</source>
<translation>{name}，{count} 个点，{time}</translation>
</message>
<message>
<location filename="../../gui/shell/actions/file.py" />
<source>Delete all of these</source>
<translation>全部删除</translation>
</message>
<message>
<location filename="../../gui/shell/actions/file.py" />
<source>Delete them for good</source>
<translation>永久删除</translation>
</message>
<message>
<location filename="../../gui/shell/actions/file.py" />
<source>No unsaved work has been set aside</source>
<translation>没有暂存的未保存工作</translation>
</message>
<message>
<location filename="../../gui/shell/actions/file.py" />
<source>Open…</source>
<translation>打开…</translation>
</message>
<message>
<location filename="../../gui/shell/actions/file.py" />
<source>Open recent</source>
<translation>最近打开</translation>
</message>
<message>
<location filename="../../gui/shell/actions/file.py" />
<source>Notes…</source>
<translation>笔记…</translation>
</message>
<message>
<location filename="../../gui/shell/actions/file.py" />
<source>Paste a table</source>
<translation>粘贴表格</translation>
</message>
<message>
<location filename="../../gui/shell/actions/file.py" />
<source>How the table was read…</source>
<translation>表格读取方式…</translation>
</message>
<message>
<location filename="../../gui/shell/actions/menus.py" />
<source>{command}: {detail}</source>
<translation>{command}：{detail}</translation>
</message>
<message>
<location filename="../../gui/shell/actions/model.py" />
<source>Edit the formula</source>
<translation>编辑公式</translation>
</message>
<message>
<location filename="../../gui/shell/actions/model.py" />
<source>Predict a file…</source>
<translation>预测文件…</translation>
</message>
<message>
<location filename="../../gui/shell/actions/notation.py" />
<source>Notation</source>
<translation>记号</translation>
</message>
<message>
<location filename="../../gui/shell/actions/running.py" />
<source>Continue from here</source>
<translation>从此处继续</translation>
</message>
<message>
<location filename="../../gui/shell/actions/running.py" />
<source>Play or pause</source>
<translation>播放或暂停</translation>
</message>
<message>
<location filename="../../gui/shell/actions/running.py" />
<source>Step forward</source>
<translation>前进一步</translation>
</message>
<message>
<location filename="../../gui/shell/actions/running.py" />
<source>Step back</source>
<translation>后退一步</translation>
</message>
<message>
<location filename="../../gui/shell/actions/running.py" />
<source>Next update</source>
<translation>下一次更新</translation>
</message>
<message>
<location filename="../../gui/shell/actions/running.py" />
<source>Previous update</source>
<translation>上一次更新</translation>
</message>
<message>
<location filename="../../gui/shell/actions/running.py" />
<source>Restart</source>
<translation>从头开始</translation>
</message>
<message>
<location filename="../../gui/shell/actions/running.py" />
<source>Go to the end</source>
<translation>跳到末尾</translation>
</message>
<message>
<location filename="../../gui/shell/actions/running.py" />
<source>Jump to the optimum</source>
<translation>跳到最优解</translation>
</message>
<message>
<location filename="../../gui/shell/actions/running.py" />
<source>Pin this run</source>
<translation>固定本次训练</translation>
</message>
<message>
<location filename="../../gui/shell/actions/running.py" />
<source>Race all optimizers</source>
<translation>全部优化器竞赛</translation>
</message>
<message>
<location filename="../../gui/shell/actions/running.py" />
<source>Remove all pins</source>
<translation>移除全部固定项</translation>
</message>
<message>
<location filename="../../gui/shell/actions/viewing.py" />
<source>Fit to data</source>
<translation>缩放至数据</translation>
</message>
<message>
<location filename="../../gui/shell/actions/viewing.py" />
<source>Zoom in</source>
<translation>放大</translation>
</message>
<message>
<location filename="../../gui/shell/actions/viewing.py" />
<source>Zoom out</source>
<translation>缩小</translation>
</message>
<message>
<location filename="../../gui/shell/actions/viewing.py" />
<source>Residuals as segments</source>
<translation>用线段表示残差</translation>
</message>
<message>
<location filename="../../gui/shell/actions/viewing.py" />
<source>Residuals as squares</source>
<translation>用正方形表示残差</translation>
</message>
<message>
<location filename="../../gui/shell/actions/viewing.py" />
<source>Exact optimum, dashed</source>
<translation>精确最优解（虚线）</translation>
</message>
<message>
<location filename="../../gui/shell/actions/viewing.py" />
<source>Confidence band</source>
<translation>置信带</translation>
</message>
<message>
<location filename="../../gui/shell/actions/viewing.py" />
<source>Prediction band</source>
<translation>预测带</translation>
</message>
<message>
<location filename="../../gui/shell/actions/viewing.py" />
<source>Noise bells and likelihood</source>
<translation>噪声分布与似然</translation>
</message>
<message>
<location filename="../../gui/shell/actions/viewing.py" />
<source>Binned proportions</source>
<translation>分箱比例</translation>
</message>
<message>
<location filename="../../gui/shell/actions/viewing.py" />
<source>Axes</source>
<translation>坐标轴</translation>
</message>
<message>
<location filename="../../gui/shell/actions/viewing.py" />
<source>Logarithmic x axis</source>
<translation>对数 X 轴</translation>
</message>
<message>
<location filename="../../gui/shell/actions/viewing.py" />
<source>Logarithmic y axis</source>
<translation>对数 Y 轴</translation>
</message>
<message>
<location filename="../../gui/shell/actions/viewing.py" />
<source>Log-odds axis</source>
<translation>对数几率轴</translation>
</message>
<message>
<location filename="../../gui/shell/actions/viewing.py" />
<source>As the system</source>
<translation>跟随系统</translation>
</message>
<message>
<location filename="../../gui/shell/actions/viewing.py" />
<source>Appearance</source>
<translation>外观</translation>
</message>
<message>
<location filename="../../gui/shell/actions/viewing.py" />
<source>Light</source>
<translation>浅色</translation>
</message>
<message>
<location filename="../../gui/shell/actions/viewing.py" />
<source>Dark</source>
<translation>深色</translation>
</message>
<message>
<location filename="../../gui/shell/actions/viewing.py" />
<source>Language</source>
<translation>语言</translation>
</message>
<message>
<location filename="../../gui/shell/changes.py" />
<source>{count} added</source>
<translation>新增 {count}</translation>
</message>
<message>
<location filename="../../gui/shell/changes.py" />
<source>{count} deleted</source>
<translation>删除 {count}</translation>
</message>
<message>
<location filename="../../gui/shell/changes.py" />
<source>{count} changed</source>
<translation>修改 {count}</translation>
</message>
<message>
<location filename="../../gui/shell/changes.py" />
<source>Edits to the loaded data</source>
<translation>对所载入数据的修改</translation>
</message>
<message>
<location filename="../../gui/shell/changes.py" />
<source>Revert</source>
<translation>还原</translation>
</message>
<message>
<location filename="../../gui/shell/changes.py" />
<source>Put the rows back as they were loaded. Settings stay.</source>
<translation>将各行还原为载入时的样子。设置保持不变。</translation>
</message>
<message>
<location filename="../../gui/shell/changes.py" />
<source>Rows: {count}</source>
<translation>共 {count} 行</translation>
</message>
<message>
<location filename="../../gui/shell/help.py" />
<source>Arrows</source>
<translation>方向键</translation>
</message>
<message>
<location filename="../../gui/shell/help.py" />
<source>Move the cross (finely with Ctrl)</source>
<translation>移动十字光标（按住 Ctrl 微调）</translation>
</message>
<message>
<location filename="../../gui/shell/help.py" />
<source>Use the tool at the cross</source>
<translation>在十字光标处使用工具</translation>
</message>
<message>
<location filename="../../gui/shell/help.py" />
<source>Shift+Arrows</source>
<translation>Shift+方向键</translation>
</message>
<message>
<location filename="../../gui/shell/help.py" />
<source>Move the selection, or the point there</source>
<translation>移动选中的点或光标处的点</translation>
</message>
<message>
<location filename="../../gui/shell/help.py" />
<source>Remove the selection, or the point there</source>
<translation>删除选中的点或光标处的点</translation>
</message>
<message>
<location filename="../../gui/shell/help.py" />
<source>Cancel the drag or the selection</source>
<translation>取消拖动或选择</translation>
</message>
<message>
<location filename="../../gui/shell/help.py" />
<source>Choose a class</source>
<translation>选择类别</translation>
</message>
<message>
<location filename="../../gui/shell/help.py" />
<source>Right-click</source>
<translation>右键单击</translation>
</message>
<message>
<location filename="../../gui/shell/help.py" />
<source>Remove a point</source>
<translation>删除一个点</translation>
</message>
<message>
<location filename="../../gui/shell/help.py" />
<source>Wheel</source>
<translation>滚轮</translation>
</message>
<message>
<location filename="../../gui/shell/help.py" />
<source>Zoom</source>
<translation>缩放</translation>
</message>
<message>
<location filename="../../gui/shell/help.py" />
<source>Middle drag</source>
<translation>中键拖动</translation>
</message>
<message>
<location filename="../../gui/shell/help.py" />
<source>Pan</source>
<translation>平移</translation>
</message>
<message>
<location filename="../../gui/shell/help.py" />
<source>Maximize the editor</source>
<translation>最大化编辑器</translation>
</message>
<message>
<location filename="../../gui/shell/help.py" />
<source>Maximize a pane</source>
<translation>最大化一个窗格</translation>
</message>
<message>
<location filename="../../gui/shell/help.py" />
<source>Stop presenting, or restore the layout</source>
<translation>退出演示，或恢复布局</translation>
</message>
<message>
<location filename="../../gui/shell/help.py" />
<source>On the canvas</source>
<translation>在画布上</translation>
</message>
<message>
<location filename="../../gui/shell/help.py" />
<source>Panes</source>
<translation>窗格</translation>
</message>
<message>
<location filename="../../gui/shell/help.py" />
<source>Keyboard and mouse</source>
<translation>键盘和鼠标</translation>
</message>
<message>
<location filename="../../gui/shell/help.py" />
<source>See how linear and logistic regression learn.</source>
<translation>看线性回归和逻辑回归如何学习。</translation>
</message>
<message>
<location filename="../../gui/shell/help.py" />
<source>Free software under the MIT licence. Built on TensorFlow, Qt, pyqtgraph and NumPy.</source>
<translation>采用 MIT 许可证的自由软件。基于 TensorFlow、Qt、pyqtgraph 和 NumPy 构建。</translation>
</message>
<message>
<location filename="../../gui/shell/help.py" />
<source>About Fitscope</source>
<translation>关于 Fitscope</translation>
</message>
<message>
<location filename="../../gui/shell/messages.py" />
<source>TensorFlow is starting. You can go on placing points.</source>
<translation>TensorFlow 正在启动。你可以继续添加点。</translation>
</message>
<message>
<location filename="../../gui/shell/messages.py" />
<source>The solid line is a first guess; the dashed one is the best fit. Press Space to train.</source>
<translation>实线是最初的猜测，虚线是最佳拟合。按 Space 键开始训练。</translation>
</message>
<message>
<location filename="../../gui/shell/toolbar.py" />
<source>Linear regression</source>
<translation>线性回归</translation>
</message>
<message>
<location filename="../../gui/shell/toolbar.py" />
<source>Predict a number.</source>
<translation>预测一个数值。</translation>
</message>
<message>
<location filename="../../gui/shell/toolbar.py" />
<source>Logistic regression</source>
<translation>逻辑回归</translation>
</message>
<message>
<location filename="../../gui/shell/toolbar.py" />
<source>Predict a class.</source>
<translation>预测一个类别。</translation>
</message>
<message>
<location filename="../../gui/shell/toolbar.py" />
<source>1 feature</source>
<translation>1 个特征</translation>
</message>
<message>
<location filename="../../gui/shell/toolbar.py" />
<source>Predict from one number.</source>
<translation>用一个数来预测。</translation>
</message>
<message>
<location filename="../../gui/shell/toolbar.py" />
<source>2 features</source>
<translation>2 个特征</translation>
</message>
<message>
<location filename="../../gui/shell/toolbar.py" />
<source>Predict from two numbers: a point's place on both axes.</source>
<translation>用两个数来预测：点在两个坐标轴上的位置。</translation>
</message>
<message>
<location filename="../../gui/shell/toolbar.py" />
<source>Add a class</source>
<translation>添加类别</translation>
</message>
<message>
<location filename="../../gui/shell/toolbar.py" />
<source>Target of new points</source>
<translation>新样本的目标值</translation>
</message>
<message>
<location filename="../../gui/shell/toolbar.py" />
<source>New and selected points get this value.</source>
<translation>新添加的点和选中的点将取此值。</translation>
</message>
<message>
<location filename="../../gui/shell/toolbar.py" />
<source>Examples</source>
<translation>示例</translation>
</message>
<message>
<location filename="../../gui/shell/toolbar.py" />
<source>Ready-made data to try.</source>
<translation>可供试用的现成数据。</translation>
</message>
<message>
<location filename="../../gui/shell/toolbar.py" />
<source>Show or put away the controls (C).</source>
<translation>显示或收起控件（C）。</translation>
</message>
<message>
<location filename="../../gui/shell/toolbar.py" />
<source>Linear</source>
<translation>线性</translation>
</message>
<message>
<location filename="../../gui/shell/toolbar.py" />
<source>Logistic</source>
<translation>逻辑</translation>
</message>
<message>
<location filename="../../gui/shell/toolbar.py" />
<source>New and selected points get class {name} (key {key}).</source>
<translation>新样本和选中的样本归入类别 {name}（按键 {key}）。</translation>
</message>
<message>
<location filename="../../gui/shell/toolbar.py" />
<source>Switch task</source>
<translation>切换任务</translation>
</message>
<message>
<location filename="../../gui/shell/toolbar.py" />
<source>{name} ({key}). {help}</source>
<translation>{name}（{key}）。{help}</translation>
</message>
<message>
<location filename="../../gui/shell/transport.py" />
<source>Timeline</source>
<translation>时间轴</translation>
</message>
<message>
<location filename="../../gui/shell/transport.py" />
<source>Drag to see the run at any epoch. Early epochs get more room.</source>
<translation>拖动可查看任意一轮的训练情况。靠前的轮次占的位置更宽。</translation>
</message>
<message>
<location filename="../../gui/shell/transport.py" />
<source>Back to epoch 0 (R).</source>
<translation>回到第 0 轮（R）。</translation>
</message>
<message>
<location filename="../../gui/shell/transport.py" />
<source>One epoch back (,).</source>
<translation>后退一轮（,）。</translation>
</message>
<message>
<location filename="../../gui/shell/transport.py" />
<source>Train</source>
<translation>训练</translation>
</message>
<message>
<location filename="../../gui/shell/transport.py" />
<source>Play or pause the training (Space).</source>
<translation>播放或暂停训练（Space）。</translation>
</message>
<message>
<location filename="../../gui/shell/transport.py" />
<source>One epoch on (.).</source>
<translation>前进一轮（.）。</translation>
</message>
<message>
<location filename="../../gui/shell/transport.py" />
<source>Skip to the last epoch (End).</source>
<translation>跳到最后一轮（End）。</translation>
</message>
<message>
<location filename="../../gui/shell/transport.py" />
<source>One batch back (&lt;).</source>
<translation>后退一个批次（&lt;）。</translation>
</message>
<message>
<location filename="../../gui/shell/transport.py" />
<source>One batch on (&gt;).</source>
<translation>前进一个批次（&gt;）。</translation>
</message>
<message>
<location filename="../../gui/shell/transport.py" />
<source>Epoch</source>
<translation>轮次</translation>
</message>
<message>
<location filename="../../gui/shell/transport.py" />
<source>State of the run</source>
<translation>训练状态</translation>
</message>
<message>
<location filename="../../gui/shell/transport.py" />
<source>computing {percent}%</source>
<translation>计算中 {percent}%</translation>
</message>
<message>
<location filename="../../gui/shell/transport.py" />
<source>Training figures</source>
<translation>训练指标</translation>
</message>
<message>
<location filename="../../gui/shell/transport.py" />
<source>Slow, then fast</source>
<translation>先慢后快</translation>
</message>
<message>
<location filename="../../gui/shell/transport.py" />
<source>{count} a second</source>
<translation>每秒 {count} 轮</translation>
</message>
<message>
<location filename="../../gui/shell/transport.py" />
<source>Unlimited</source>
<translation>不限速</translation>
</message>
<message>
<location filename="../../gui/shell/transport.py" />
<source>How many epochs play in a second.</source>
<translation>每秒播放多少轮。</translation>
</message>
<message>
<location filename="../../gui/shell/transport.py" />
<source>Menus</source>
<translation>菜单</translation>
</message>
<message>
<location filename="../../gui/shell/transport.py" />
<source>Choose the controls to keep, or open any menu.</source>
<translation>选择要保留的控件，或打开任一菜单。</translation>
</message>
<message>
<location filename="../../gui/shell/transport.py" />
<source>Stop presenting</source>
<translation>退出演示</translation>
</message>
<message>
<location filename="../../gui/shell/transport.py" />
<source>Stop presenting (Esc).</source>
<translation>退出演示（Esc）。</translation>
</message>
<message>
<location filename="../../gui/shell/transport.py" />
<source>Pause</source>
<translation>暂停</translation>
</message>
<message>
<location filename="../../gui/shell/transport.py" />
<source>batch {batch} of {count}</source>
<translation>第 {batch}/{count} 批</translation>
</message>
<message>
<location filename="../../gui/shell/transport.py" />
<source>converged</source>
<translation>已收敛</translation>
</message>
<message>
<location filename="../../gui/shell/transport.py" />
<source>finished</source>
<translation>已结束</translation>
</message>
<message>
<location filename="../../gui/shell/transport.py" />
<source>diverged</source>
<translation>已发散</translation>
</message>
<message>
<location filename="../../gui/shell/transport.py" />
<source>starting guess</source>
<translation>初始猜测</translation>
</message>
<message>
<location filename="../../gui/shell/transport.py" />
<source>loss + penalty {loss}</source>
<translation>损失 + 正则项 {loss}</translation>
</message>
<message>
<location filename="../../gui/shell/transport.py" />
<source>loss {loss}</source>
<translation>损失 {loss}</translation>
</message>
<message>
<location filename="../../gui/shell/transport.py" />
<source>accuracy at 0.5: {percent}%</source>
<translation>阈值 0.5 时准确率 {percent}%</translation>
</message>
<message>
<location filename="../../gui/shell/transport.py" />
<source>accuracy {percent}%</source>
<translation>准确率 {percent}%</translation>
</message>
<message>
<location filename="../../gui/shell/window.py" />
<source>Controls to keep</source>
<translation>保留的控件</translation>
</message>
<message>
<location filename="../../gui/shell/window.py" />
<source>Quit</source>
<translation>退出</translation>
</message>
<message>
<location filename="../../gui/shell/window.py" />
<source>Controls to keep when presenting</source>
<translation>演示时保留的控件</translation>
</message>
<message>
<location filename="../../gui/shell/window.py" />
<source>&amp;File</source>
<translation>文件(&amp;F)</translation>
</message>
<message>
<location filename="../../gui/shell/window.py" />
<source>&amp;Edit</source>
<translation>编辑(&amp;E)</translation>
</message>
<message>
<location filename="../../gui/shell/window.py" />
<source>&amp;Data</source>
<translation>数据(&amp;D)</translation>
</message>
<message>
<location filename="../../gui/shell/window.py" />
<source>&amp;Run</source>
<translation>运行(&amp;R)</translation>
</message>
<message>
<location filename="../../gui/shell/window.py" />
<source>&amp;View</source>
<translation>视图(&amp;V)</translation>
</message>
<message>
<location filename="../../gui/shell/window.py" />
<source>&amp;Learn</source>
<translation>学习(&amp;L)</translation>
</message>
<message>
<location filename="../../gui/shell/window.py" />
<source>&amp;Help</source>
<translation>帮助(&amp;H)</translation>
</message>
<message>
<location filename="../../gui/startup/errors.py" />
<source>Something went wrong, but your work is safe. {error}</source>
<translation>出了点问题，但你的工作没有丢失。{error}</translation>
</message>
<message>
<location filename="../../gui/startup/errors.py" />
<source>Copy details</source>
<translation>复制详情</translation>
</message>
<message>
<location filename="../../gui/startup/python_window.py" />
<source>From Python</source>
<translation>来自 Python</translation>
</message>
<message>
<location filename="../../gui/state/background_run.py" />
<source>There is no room for another run of this size. Remove a pin.</source>
<translation>没有空间再容纳这种规模的训练。请移除一个固定项。</translation>
</message>
<message>
<location filename="../../gui/state/layouts.py" />
<source>Toolbar</source>
<translation>工具栏</translation>
</message>
<message>
<location filename="../../gui/state/layouts.py" />
<source>The views' own controls</source>
<translation>各视图自带的控件</translation>
</message>
<message>
<location filename="../../gui/state/layouts.py" />
<source>Descent</source>
<translation>梯度下降</translation>
</message>
<message>
<location filename="../../gui/state/layouts.py" />
<source>Watch the weights go downhill.</source>
<translation>观察权重如何沿坡下降。</translation>
</message>
<message>
<location filename="../../gui/state/layouts.py" />
<source>Statistics</source>
<translation>统计</translation>
</message>
<message>
<location filename="../../gui/state/layouts.py" />
<source>Read the summary, and check the residuals.</source>
<translation>查看模型摘要，检查残差。</translation>
</message>
<message>
<location filename="../../gui/state/layouts.py" />
<source>Tuning</source>
<translation>调参</translation>
</message>
<message>
<location filename="../../gui/state/layouts.py" />
<source>Sweep a setting, and compare runs.</source>
<translation>扫描一个超参数，比较多次训练。</translation>
</message>
<message>
<location filename="../../gui/state/pins.py" />
<source>Pin the run</source>
<translation>固定训练</translation>
</message>
<message>
<location filename="../../gui/state/pins.py" />
<source>Pinned. Change a setting to see both runs.</source>
<translation>已固定。更改一项设置即可对比两次训练。</translation>
</message>
<message>
<location filename="../../gui/state/pins.py" />
<source>Finding a good learning rate for each optimizer…</source>
<translation>正在为每个优化器寻找合适的学习率…</translation>
</message>
<message>
<location filename="../../gui/state/pins.py" />
<source>Race the optimizers</source>
<translation>优化器竞赛</translation>
</message>
<message>
<location filename="../../gui/state/pins.py" />
<source>Remove pins</source>
<translation>移除固定项</translation>
</message>
<message>
<location filename="../../gui/state/pins.py" />
<source>Rename the run</source>
<translation>重命名训练</translation>
</message>
<message>
<location filename="../../gui/state/pins.py" />
<source>Restore settings</source>
<translation>还原设置</translation>
</message>
<message>
<location filename="../../gui/state/pins.py" />
<source>Run {number}</source>
<translation>训练 {number}</translation>
</message>
<message>
<location filename="../../gui/state/tools.py" />
<source>Add</source>
<translation>添加</translation>
</message>
<message>
<location filename="../../gui/state/tools.py" />
<source>Click to add a point, drag one to move it, right-click to remove it.</source>
<translation>单击添加点，拖动可移动点，右键单击可删除点。</translation>
</message>
<message>
<location filename="../../gui/state/tools.py" />
<source>Brush</source>
<translation>喷笔</translation>
</message>
<message>
<location filename="../../gui/state/tools.py" />
<source>Drag to spray many points.</source>
<translation>拖动以喷洒许多点。</translation>
</message>
<message>
<location filename="../../gui/state/tools.py" />
<source>Select</source>
<translation>选择</translation>
</message>
<message>
<location filename="../../gui/state/tools.py" />
<source>Drag a box around points, then move them, choose their class or press Delete.</source>
<translation>拖出方框选中点，然后移动它们、选择类别或按 Delete 键。</translation>
</message>
<message>
<location filename="../../gui/state/tools.py" />
<source>Erase</source>
<translation>擦除</translation>
</message>
<message>
<location filename="../../gui/state/tools.py" />
<source>Drag over points to remove them.</source>
<translation>从点上拖过即可删除它们。</translation>
</message>
<message>
<location filename="../../gui/state/tools.py" />
<source>Drag the line by its ends or its middle. Training starts from your line.</source>
<translation>拖动直线的两端或中间。训练将从你的直线开始。</translation>
</message>
<message>
<location filename="../../gui/state/tools.py" />
<source>Drag to move the view. The wheel zooms. To edit points, choose another tool.</source>
<translation>拖动可平移视图，滚轮可缩放。要编辑数据点，请选择其他工具。</translation>
</message>
<message>
<location filename="../../gui/state/tools.py" />
<source>Delete points</source>
<translation>删除点</translation>
</message>
<message>
<location filename="../../gui/state/tools.py" />
<source>Relabel points</source>
<translation>更改点的标签</translation>
</message>
<message>
<location filename="../../gui/views/compare/filmstrip.py" />
<source>Go to this epoch</source>
<translation>跳到这一轮</translation>
</message>
<message>
<location filename="../../gui/views/compare/filmstrip.py" />
<source>loss {value}</source>
<translation>损失 {value}</translation>
</message>
<message>
<location filename="../../gui/views/compare/filmstrip.py" />
<source>Add points to see the fit at eight epochs.</source>
<translation>添加点后，可查看八个轮次的拟合。</translation>
</message>
<message>
<location filename="../../gui/views/compare/runs.py" />
<source>Runs</source>
<translation>各次训练</translation>
</message>
<message>
<location filename="../../gui/views/compare/runs.py" />
<source>The current run and each pinned one, at the playhead.</source>
<translation>当前训练和各固定项在播放位置的情况。</translation>
</message>
<message>
<location filename="../../gui/views/compare/runs.py" />
<source>Add points, and you can compare runs on them here.</source>
<translation>添加点后，可在此比较各次训练。</translation>
</message>
<message>
<location filename="../../gui/views/compare/runs.py" />
<source>Pin</source>
<translation>固定</translation>
</message>
<message>
<location filename="../../gui/views/compare/runs.py" />
<source>Keep this run on the data, the surface and the curves (P).</source>
<translation>把本次训练保留在数据图、曲面和曲线上（P）。</translation>
</message>
<message>
<location filename="../../gui/views/compare/runs.py" />
<source>Run every optimizer from the same start, and play.</source>
<translation>让每个优化器从同一起点训练，并播放。</translation>
</message>
<message>
<location filename="../../gui/views/compare/runs.py" />
<source>Restore</source>
<translation>还原</translation>
</message>
<message>
<location filename="../../gui/views/compare/runs.py" />
<source>Use the chosen pin's settings on the present points.</source>
<translation>把所选固定项的设置用于当前的点。</translation>
</message>
<message>
<location filename="../../gui/views/compare/runs.py" />
<source>Remove</source>
<translation>移除</translation>
</message>
<message>
<location filename="../../gui/views/compare/runs.py" />
<source>Remove the chosen pin.</source>
<translation>移除所选的固定项。</translation>
</message>
<message>
<location filename="../../gui/views/compare/runs.py" />
<source>Remove every pin. Undo brings them back.</source>
<translation>移除全部固定项。撤销即可找回。</translation>
</message>
<message>
<location filename="../../gui/views/compare/runs.py" />
<source>Name of the run</source>
<translation>训练的名称</translation>
</message>
<message>
<location filename="../../gui/views/compare/runs.py" />
<source>Leave it empty to name the run by what differs.</source>
<translation>留空则按不同之处自动命名。</translation>
</message>
<message>
<location filename="../../gui/views/compare/runs.py" />
<source>Pin this run, then change a setting to see both. Or race all the optimizers.</source>
<translation>固定本次训练后更改设置，即可对比；或让全部优化器竞赛。</translation>
</message>
<message>
<location filename="../../gui/views/compare/runs.py" />
<source>Run</source>
<translation>训练</translation>
</message>
<message>
<location filename="../../gui/views/compare/runs.py" />
<source>The features that a run has and some other run lacks.</source>
<translation>该次运行使用、而其他某次运行未使用的特征。</translation>
</message>
<message>
<location filename="../../gui/views/compare/runs.py" />
<source>other</source>
<translation>其他</translation>
</message>
<message>
<location filename="../../gui/views/compare/runs.py" />
<source>Data</source>
<translation>数据</translation>
</message>
<message>
<location filename="../../gui/views/compare/runs.py" />
<source>Marks the pins that were made on other data.</source>
<translation>标出在其他数据上得到的固定项。</translation>
</message>
<message>
<location filename="../../gui/views/compare/runs.py" />
<source>Rate</source>
<translation>学习率</translation>
</message>
<message>
<location filename="../../gui/views/compare/runs.py" />
<source>Kind of loss</source>
<translation>损失函数</translation>
</message>
<message>
<location filename="../../gui/views/compare/runs.py" />
<source>On the training points, without any penalty.</source>
<translation>在训练样本上计算，不含正则项。</translation>
</message>
<message>
<location filename="../../gui/views/compare/runs.py" />
<source>With penalty</source>
<translation>含正则项</translation>
</message>
<message>
<location filename="../../gui/views/compare/runs.py" />
<source>What training makes small.</source>
<translation>训练所最小化的目标。</translation>
</message>
<message>
<location filename="../../gui/views/compare/runs.py" />
<source>The loss on the validation points.</source>
<translation>验证点上的损失。</translation>
</message>
<message>
<location filename="../../gui/views/compare/runs.py" />
<source>On the training points.</source>
<translation>在训练样本上计算。</translation>
</message>
<message>
<location filename="../../gui/views/compare/runs.py" />
<source>On the training points, each given its most probable class.</source>
<translation>在训练样本上计算，每个点取概率最大的类别。</translation>
</message>
<message>
<location filename="../../gui/views/compare/runs.py" />
<source>The epoch shown, out of those that were set. ✓ marks a run that has settled there.</source>
<translation>当前显示的轮次与设定的轮数。✓ 表示训练已在此收敛。</translation>
</message>
<message>
<location filename="../../gui/views/compare/runs.py" />
<source>cannot run</source>
<translation>无法运行</translation>
</message>
<message>
<location filename="../../gui/views/compare/runs.py" />
<source>“{name}” cannot run. {cause}</source>
<translation>“{name}”无法运行。{cause}</translation>
</message>
<message>
<location filename="../../gui/views/compare/runs.py" />
<source>“{name}” predicts something else, so it is not drawn.</source>
<translation>“{name}”预测的是其他目标，因此未绘制。</translation>
</message>
<message>
<location filename="../../gui/views/compare/runs.py" />
<source>“{name}” was made on other data, and is scored on that.</source>
<translation>“{name}”来自其他数据，并按那份数据评估。</translation>
</message>
<message>
<location filename="../../gui/views/compare/runs.py" />
<source>Only the first {limit} pins are shown.</source>
<translation>仅显示前 {limit} 个固定项。</translation>
</message>
<message>
<location filename="../../gui/views/compare/runs.py" />
<source>The racers share the points, the start and the rule for stopping. Each tried 40 rates and runs at the middle of its best ones. Newton's method takes its whole step.</source>
<translation>各优化器使用相同的点、起点和停止规则。每个都试过 40 种学习率，并取表现最好的几种的中间值。牛顿法使用完整步长。</translation>
</message>
<message>
<location filename="../../gui/views/compare/runs.py" />
<source>The racers share the points, the start and the rule for stopping. Each has its automatic rate, not a tuned one: a better rate may change the order.</source>
<translation>各优化器使用相同的点、起点和停止规则。学习率均为自动值，未经调优：更好的学习率可能改变名次。</translation>
</message>
<message>
<location filename="../../gui/views/compare/runs.py" />
<source>Only the settings that differ are listed. Choose a pin to rename, restore or remove it.</source>
<translation>只列出不同的设置。选择一个固定项即可重命名、恢复或移除。</translation>
</message>
<message>
<location filename="../../gui/views/correlations/matrix.py" />
<source>“{y}” and “{x}”: r = {r}. Click for their scatter.</source>
<translation>“{y}”与“{x}”：r = {r}。点击查看散点图。</translation>
</message>
<message>
<location filename="../../gui/views/correlations/matrix.py" />
<source>Correlation matrix</source>
<translation>相关矩阵</translation>
</message>
<message>
<location filename="../../gui/views/correlations/view.py" />
<source>A correlation needs two columns of numbers.</source>
<translation>计算相关系数需要两个数值列。</translation>
</message>
<message>
<location filename="../../gui/views/correlations/view.py" />
<source>Pearson's r, over the rows that have both values.</source>
<translation>Pearson 相关系数，按两列都有值的行计算。</translation>
</message>
<message>
<location filename="../../gui/views/correlations/view.py" />
<source>Rows are weighted by “{name}”.</source>
<translation>各行按“{name}”加权。</translation>
</message>
<message>
<location filename="../../gui/views/correlations/view.py" />
<source>Categories of three or more levels are left out.</source>
<translation>不含有三个及以上水平的分类列。</translation>
</message>
<message>
<location filename="../../gui/views/correlations/view.py" />
<source>These are the first {count} columns.</source>
<translation>仅显示前 {count} 列。</translation>
</message>
<message>
<location filename="../../gui/views/correlations/view.py" />
<source>Add points to see how their columns go together.</source>
<translation>添加点，即可查看各列之间的相关性。</translation>
</message>
<message>
<location filename="../../gui/views/correlations/view.py" />
<source>About the picture</source>
<translation>图的说明</translation>
</message>
<message>
<location filename="../../gui/views/correlations/view.py" />
<source>Scatter</source>
<translation>散点图</translation>
</message>
<message>
<location filename="../../gui/views/correlations/view.py" />
<source>All pairs</source>
<translation>相关矩阵</translation>
</message>
<message>
<location filename="../../gui/views/correlations/view.py" />
<source>Close the scatter.</source>
<translation>关闭散点图。</translation>
</message>
<message>
<location filename="../../gui/views/correlations/view.py" />
<source>Click a cell for its scatter.</source>
<translation>点击单元格查看散点图。</translation>
</message>
<message>
<location filename="../../gui/views/curves.py" />
<source>Training curves</source>
<translation>训练曲线</translation>
</message>
<message>
<location filename="../../gui/views/curves.py" />
<source>The mean loss after each epoch. Dashed: with the penalty.</source>
<translation>每轮之后的平均损失。虚线：含正则项。</translation>
</message>
<message>
<location filename="../../gui/views/curves.py" />
<source>R², or for classes the share that is predicted rightly.</source>
<translation>R²；分类时则为预测正确的比例。</translation>
</message>
<message>
<location filename="../../gui/views/curves.py" />
<source>log scale</source>
<translation>对数刻度</translation>
</message>
<message>
<location filename="../../gui/views/curves.py" />
<source>A logarithmic axis shows the slow late progress.</source>
<translation>对数坐标轴能显示后期缓慢的进展。</translation>
</message>
<message>
<location filename="../../gui/views/curves.py" />
<source>Training figure</source>
<translation>训练集指标</translation>
</message>
<message>
<location filename="../../gui/views/curves.py" />
<source>Validation figure</source>
<translation>验证集指标</translation>
</message>
<message>
<location filename="../../gui/views/curves.py" />
<source>Test figure</source>
<translation>测试集指标</translation>
</message>
<message>
<location filename="../../gui/views/curves.py" />
<source>Training loss with the penalty</source>
<translation>含正则项的训练损失</translation>
</message>
<message>
<location filename="../../gui/views/curves.py" />
<source>at epoch {epoch}</source>
<translation>第 {epoch} 轮</translation>
</message>
<message>
<location filename="../../gui/views/curves.py" />
<source>training {value}</source>
<translation>训练 {value}</translation>
</message>
<message>
<location filename="../../gui/views/curves.py" />
<source>{symbol} with penalty {value}</source>
<translation>{symbol} 含正则项 {value}</translation>
</message>
<message>
<location filename="../../gui/views/curves.py" />
<source>test {value}</source>
<translation>测试 {value}</translation>
</message>
<message>
<location filename="../../gui/views/labels.py" />
<source>Working it out…</source>
<translation>正在计算…</translation>
</message>
<message>
<location filename="../../gui/views/metrics/confusion.py" />
<source>Confusion matrix</source>
<translation>混淆矩阵</translation>
</message>
<message>
<location filename="../../gui/views/metrics/confusion.py" />
<source>predicted, at threshold {value}</source>
<translation>预测（阈值 {value}）</translation>
</message>
<message>
<location filename="../../gui/views/metrics/confusion.py" />
<source>predicted</source>
<translation>预测值</translation>
</message>
<message>
<location filename="../../gui/views/metrics/confusion.py" />
<source>In “{actual}”, predicted as “{predicted}”: {count}</source>
<translation>实际为“{actual}”，预测为“{predicted}”：{count}</translation>
</message>
<message>
<location filename="../../gui/views/metrics/confusion.py" />
<source>actual</source>
<translation>实际值</translation>
</message>
<message>
<location filename="../../gui/views/metrics/curves.py" />
<source>ROC curve</source>
<translation>ROC 曲线</translation>
</message>
<message>
<location filename="../../gui/views/metrics/curves.py" />
<source>false positive rate</source>
<translation>假阳性率</translation>
</message>
<message>
<location filename="../../gui/views/metrics/curves.py" />
<source>true positive rate</source>
<translation>真阳性率</translation>
</message>
<message>
<location filename="../../gui/views/metrics/curves.py" />
<source>Precision-recall curve</source>
<translation>精确率-召回率曲线</translation>
</message>
<message>
<location filename="../../gui/views/metrics/curves.py" />
<source>recall</source>
<translation>召回率</translation>
</message>
<message>
<location filename="../../gui/views/metrics/curves.py" />
<source>precision</source>
<translation>精确率</translation>
</message>
<message>
<location filename="../../gui/views/metrics/curves.py" />
<source>AP</source>
<translation>AP</translation>
</message>
<message>
<location filename="../../gui/views/metrics/curves.py" />
<source>Calibration curve</source>
<translation>校准曲线</translation>
</message>
<message>
<location filename="../../gui/views/metrics/curves.py" />
<source>predicted probability</source>
<translation>预测概率</translation>
</message>
<message>
<location filename="../../gui/views/metrics/curves.py" />
<source>observed share</source>
<translation>实际比例</translation>
</message>
<message>
<location filename="../../gui/views/metrics/panel.py" />
<source>Confusion</source>
<translation>混淆矩阵</translation>
</message>
<message>
<location filename="../../gui/views/metrics/panel.py" />
<source>How many points of each class were given each class. Right answers lie on the diagonal.</source>
<translation>每一类的点各有多少被判为各个类别。判对的位于对角线上。</translation>
</message>
<message>
<location filename="../../gui/views/metrics/panel.py" />
<source>ROC</source>
<translation>ROC</translation>
</message>
<message>
<location filename="../../gui/views/metrics/panel.py" />
<source>True against false positive rate, over every threshold. AUC is the area under the curve.</source>
<translation>各阈值下的真正率与假正率。AUC 是曲线下面积。</translation>
</message>
<message>
<location filename="../../gui/views/metrics/panel.py" />
<source>PR</source>
<translation>PR</translation>
</message>
<message>
<location filename="../../gui/views/metrics/panel.py" />
<source>Precision against recall, over every threshold. AP, the average precision, is its area.</source>
<translation>各阈值下的精确率与召回率。AP（平均精确率）是曲线下面积。</translation>
</message>
<message>
<location filename="../../gui/views/metrics/panel.py" />
<source>Calibration</source>
<translation>校准</translation>
</message>
<message>
<location filename="../../gui/views/metrics/panel.py" />
<source>The share of points in a class against their predicted probability. Ideal is the diagonal.</source>
<translation>样本属于某类的实际比例与预测概率。理想情况是对角线。</translation>
</message>
<message>
<location filename="../../gui/views/metrics/panel.py" />
<source>The share of the target's variance that the fit explains.</source>
<translation>目标的方差中被拟合解释的比例。</translation>
</message>
<message>
<location filename="../../gui/views/metrics/panel.py" />
<source>R² with a penalty for each term, so that useless terms do not raise it.</source>
<translation>按项数加以惩罚的 R²，无用的项不会使它升高。</translation>
</message>
<message>
<location filename="../../gui/views/metrics/panel.py" />
<source>The root of the mean squared residual, in the target's units.</source>
<translation>残差平方的均值再开方，单位与目标相同。</translation>
</message>
<message>
<location filename="../../gui/views/metrics/panel.py" />
<source>The mean absolute residual, in the target's units.</source>
<translation>残差绝对值的均值，单位与目标相同。</translation>
</message>
<message>
<location filename="../../gui/views/metrics/panel.py" />
<source>The share of points whose class is predicted rightly.</source>
<translation>类别预测正确的点所占的比例。</translation>
</message>
<message>
<location filename="../../gui/views/metrics/panel.py" />
<source>Of the points predicted to be in a class, the share that are.</source>
<translation>被预测为某类的点中，确实属于该类的比例。</translation>
</message>
<message>
<location filename="../../gui/views/metrics/panel.py" />
<source>Of the points in a class, the share that are predicted to be: the sensitivity.</source>
<translation>属于某类的样本中被预测为该类的比例，即灵敏度。</translation>
</message>
<message>
<location filename="../../gui/views/metrics/panel.py" />
<source>Of the points outside a class, the share that are predicted to be outside it.</source>
<translation>不属于某类的样本中被预测为非该类的比例。</translation>
</message>
<message>
<location filename="../../gui/views/metrics/panel.py" />
<source>The harmonic mean of precision and recall.</source>
<translation>精确率与召回率的调和平均数。</translation>
</message>
<message>
<location filename="../../gui/views/metrics/panel.py" />
<source>The probability that a point in a class scores above one outside it. Guessing gives 0.5.</source>
<translation>某类的样本得分高于非该类样本的概率。随机猜测为 0.5。</translation>
</message>
<message>
<location filename="../../gui/views/metrics/panel.py" />
<source>Add points to see how good the fit is.</source>
<translation>添加点后，可在此查看拟合的好坏。</translation>
</message>
<message>
<location filename="../../gui/views/metrics/panel.py" />
<source>Click a row to picture those points. Ctrl+C copies the table.</source>
<translation>单击一行可绘出这些点。按 Ctrl+C 复制表格。</translation>
</message>
<message>
<location filename="../../gui/views/metrics/panel.py" />
<source>Pictured: {rows}.</source>
<translation>图中为{rows}。</translation>
</message>
<message>
<location filename="../../gui/views/metrics/panel.py" />
<source>Always guessing “{name}” has an accuracy of {value}.</source>
<translation>总是猜“{name}”的准确率为 {value}。</translation>
</message>
<message>
<location filename="../../gui/views/metrics/predicted.py" />
<source>Predicted against actual</source>
<translation>预测值与实际值</translation>
</message>
<message>
<location filename="../../gui/views/metrics/predicted.py" />
<source>actual {name}</source>
<translation>{name} 实际值</translation>
</message>
<message>
<location filename="../../gui/views/metrics/threshold.py" />
<source>Threshold</source>
<translation>阈值</translation>
</message>
<message>
<location filename="../../gui/views/metrics/threshold.py" />
<source>The second class is predicted above this probability. Lower it to miss fewer of them.</source>
<translation>概率高于此值时预测为第二类。调低它可减少对该类的漏判。</translation>
</message>
<message>
<location filename="../../gui/views/metrics/threshold.py" />
<source>The threshold is a probability, from 0 to 1.</source>
<translation>阈值是概率，取值从 0 到 1。</translation>
</message>
<message>
<location filename="../../gui/views/pane.py" />
<source>View</source>
<translation>视图</translation>
</message>
<message>
<location filename="../../gui/views/pane.py" />
<source>Choose what this pane shows.</source>
<translation>选择此窗格显示的内容。</translation>
</message>
<message>
<location filename="../../gui/views/pane.py" />
<source>Add a pane</source>
<translation>添加窗格</translation>
</message>
<message>
<location filename="../../gui/views/pane.py" />
<source>Close the pane</source>
<translation>关闭窗格</translation>
</message>
<message>
<location filename="../../gui/views/pane.py" />
<source>View: {name}</source>
<translation>视图：{name}</translation>
</message>
<message>
<location filename="../../gui/views/pane.py" />
<source>Restore the layout</source>
<translation>恢复布局</translation>
</message>
<message>
<location filename="../../gui/views/pane.py" />
<source>{action} (or double-click the title bar)</source>
<translation>{action}（或双击标题栏）</translation>
</message>
<message>
<location filename="../../gui/views/pane.py" />
<source>Back to the main window</source>
<translation>放回主窗口</translation>
</message>
<message>
<location filename="../../gui/views/point_loss.py" />
<source>Add points to see what each one adds to the loss.</source>
<translation>添加点，查看每个点对损失的贡献。</translation>
</message>
<message>
<location filename="../../gui/views/point_loss.py" />
<source>Loss of a point</source>
<translation>单点损失</translation>
</message>
<message>
<location filename="../../gui/views/point_loss.py" />
<source>residual: actual − predicted</source>
<translation>残差：实际值 − 预测值</translation>
</message>
<message>
<location filename="../../gui/views/point_loss.py" />
<source>margin: log-odds of the point's own class</source>
<translation>间隔：真实类别的对数几率</translation>
</message>
<message>
<location filename="../../gui/views/point_loss.py" />
<source>margin</source>
<translation>间隔</translation>
</message>
<message>
<location filename="../../gui/views/point_loss.py" />
<source>loss of a point</source>
<translation>单点损失</translation>
</message>
<message>
<location filename="../../gui/views/point_loss.py" />
<source>mean {value}</source>
<translation>均值 {value}</translation>
</message>
<message>
<location filename="../../gui/views/predict/file_page.py" />
<source>Save as CSV…</source>
<translation>另存为 CSV…</translation>
</message>
<message>
<location filename="../../gui/views/predict/file_page.py" />
<source>Save all of the file's columns, with predictions and intervals.</source>
<translation>保存该文件的所有列，并附上预测值和区间。</translation>
</message>
<message>
<location filename="../../gui/views/predict/file_page.py" />
<source>Back to typed values</source>
<translation>返回手动输入</translation>
</message>
<message>
<location filename="../../gui/views/predict/file_page.py" />
<source>Predictions</source>
<translation>预测值</translation>
</message>
<message>
<location filename="../../gui/views/predict/file_page.py" />
<source>Saving the predictions…</source>
<translation>正在保存预测值…</translation>
</message>
<message>
<location filename="../../gui/views/predict/file_page.py" />
<source>Save the predictions</source>
<translation>保存预测值</translation>
</message>
<message>
<location filename="../../gui/views/predict/file_page.py" />
<source>Open the file again to answer.</source>
<translation>请重新打开该文件以作出选择。</translation>
</message>
<message>
<location filename="../../gui/views/predict/file_page.py" />
<source>The first {count} are shown.</source>
<translation>仅显示前 {count} 行。</translation>
</message>
<message>
<location filename="../../gui/views/predict/probabilities.py" />
<source>Probabilities</source>
<translation>概率</translation>
</message>
<message>
<location filename="../../gui/views/predict/typed_page.py" />
<source>95% confidence</source>
<translation>95% 置信区间</translation>
</message>
<message>
<location filename="../../gui/views/predict/typed_page.py" />
<source>The interval for the mean, or the probability, of all such points.</source>
<translation>所有此类样本的均值（或概率）的区间。</translation>
</message>
<message>
<location filename="../../gui/views/predict/typed_page.py" />
<source>95% prediction</source>
<translation>95% 预测区间</translation>
</message>
<message>
<location filename="../../gui/views/predict/typed_page.py" />
<source>The interval for one new point, which also scatters about the mean.</source>
<translation>单个新样本的区间，其中包含它围绕均值的波动。</translation>
</message>
<message>
<location filename="../../gui/views/predict/typed_page.py" />
<source>Add points, and you can type a new one here to get its prediction.</source>
<translation>添加点后，可在此输入一个新点并得到它的预测。</translation>
</message>
<message>
<location filename="../../gui/views/predict/typed_page.py" />
<source>What is predicted</source>
<translation>预测的对象</translation>
</message>
<message>
<location filename="../../gui/views/predict/typed_page.py" />
<source>Prediction</source>
<translation>预测值</translation>
</message>
<message>
<location filename="../../gui/views/predict/typed_page.py" />
<source>Predict every row of a table with the same columns.</source>
<translation>对具有相同列的表格逐行预测。</translation>
</message>
<message>
<location filename="../../gui/views/predict/typed_page.py" />
<source>In the training points, “{name}” runs from {low} to {high}.</source>
<translation>在训练样本中，“{name}”的范围是 {low} 到 {high}。</translation>
</message>
<message>
<location filename="../../gui/views/predict/typed_page.py" />
<source>The value of “{name}” to predict for.</source>
<translation>用于预测的“{name}”的值。</translation>
</message>
<message>
<location filename="../../gui/views/predict/typed_values.py" />
<source>The formula is undefined at these values.</source>
<translation>公式在这些取值处无定义。</translation>
</message>
<message>
<location filename="../../gui/views/predict/typed_values.py" />
<source>The threshold is {value}, as set under Metrics.</source>
<translation>阈值为 {value}，在“指标”中设置。</translation>
</message>
<message>
<location filename="../../gui/views/predict/typed_values.py" />
<source>The intervals are those of the optimum, which predicts {value}.</source>
<translation>区间基于最优解，其预测值为 {value}。</translation>
</message>
<message>
<location filename="../../gui/views/predict/typed_values.py" />
<source>“{name}” is outside the range that the model learned from.</source>
<translation>“{name}”超出了模型训练数据的范围。</translation>
</message>
<message>
<location filename="../../gui/views/predict/typed_values.py" />
<source>As “{name}”, that is {value}.</source>
<translation>换算为“{name}”即 {value}。</translation>
</message>
<message>
<location filename="../../gui/views/predict/typed_values.py" />
<source>As “{name}”, that is {value}, with a prediction interval of {low} to {high}.</source>
<translation>换算为“{name}”即 {value}，预测区间为 {low} 至 {high}。</translation>
</message>
<message>
<location filename="../../gui/views/registry.py" />
<source>How does it learn?</source>
<translation>它如何学习？</translation>
</message>
<message>
<location filename="../../gui/views/registry.py" />
<source>How good is the fit?</source>
<translation>拟合得有多好？</translation>
</message>
<message>
<location filename="../../gui/views/registry.py" />
<source>Will it generalize?</source>
<translation>它能泛化吗？</translation>
</message>
<message>
<location filename="../../gui/views/registry.py" />
<source>What is in the data?</source>
<translation>数据里有什么？</translation>
</message>
<message>
<location filename="../../gui/views/registry.py" />
<source>Loss surface</source>
<translation>损失曲面</translation>
</message>
<message>
<location filename="../../gui/views/registry.py" />
<source>The loss for every choice of weights, and the path downhill.</source>
<translation>每组权重对应的损失，以及下坡的路径。</translation>
</message>
<message>
<location filename="../../gui/views/registry.py" />
<source>Loss curve</source>
<translation>损失曲线</translation>
</message>
<message>
<location filename="../../gui/views/registry.py" />
<source>The loss after each epoch.</source>
<translation>每一轮之后的损失。</translation>
</message>
<message>
<location filename="../../gui/views/registry.py" />
<source>One update worked out with your numbers.</source>
<translation>用你的数据演算一次更新。</translation>
</message>
<message>
<location filename="../../gui/views/registry.py" />
<source>Pin runs or race the optimizers, and see how each does.</source>
<translation>固定训练或让优化器竞赛，看看各自的表现。</translation>
</message>
<message>
<location filename="../../gui/views/registry.py" />
<source>Filmstrip</source>
<translation>过程图</translation>
</message>
<message>
<location filename="../../gui/views/registry.py" />
<source>The fit at eight epochs, side by side.</source>
<translation>并排显示八个轮次的拟合。</translation>
</message>
<message>
<location filename="../../gui/views/registry.py" />
<source>The estimates, their standard errors and tests, beside the weights at the playhead.</source>
<translation>估计值、标准误和检验，以及当前位置的权重。</translation>
</message>
<message>
<location filename="../../gui/views/registry.py" />
<source>How good the fit is, on training and held-out points.</source>
<translation>拟合在训练样本和留出样本上的效果。</translation>
</message>
<message>
<location filename="../../gui/views/registry.py" />
<source>Residuals</source>
<translation>残差</translation>
</message>
<message>
<location filename="../../gui/views/registry.py" />
<source>Check the model's assumptions, and see which points sway it.</source>
<translation>检查模型假设，并查看哪些点影响最大。</translation>
</message>
<message>
<location filename="../../gui/views/registry.py" />
<source>What each point adds to the loss, under each of the losses.</source>
<translation>在各种损失函数下，每个点对损失的贡献。</translation>
</message>
<message>
<location filename="../../gui/views/registry.py" />
<source>Predict</source>
<translation>预测</translation>
</message>
<message>
<location filename="../../gui/views/registry.py" />
<source>Type the features of a new point to get its prediction.</source>
<translation>输入新点的特征，得到它的预测值。</translation>
</message>
<message>
<location filename="../../gui/views/registry.py" />
<source>Sweep</source>
<translation>参数扫描</translation>
</message>
<message>
<location filename="../../gui/views/registry.py" />
<source>Cross-validated error across the values of one setting.</source>
<translation>某项设置取不同值时的交叉验证误差。</translation>
</message>
<message>
<location filename="../../gui/views/registry.py" />
<source>Samples</source>
<translation>重抽样</translation>
</message>
<message>
<location filename="../../gui/views/registry.py" />
<source>Draw the fits that other samples might have given.</source>
<translation>绘出换一批样本可能得到的拟合。</translation>
</message>
<message>
<location filename="../../gui/views/registry.py" />
<source>Table</source>
<translation>表格</translation>
</message>
<message>
<location filename="../../gui/views/registry.py" />
<source>The points as numbers that you can edit.</source>
<translation>以可编辑的数值显示各点。</translation>
</message>
<message>
<location filename="../../gui/views/registry.py" />
<source>Correlations</source>
<translation>相关性</translation>
</message>
<message>
<location filename="../../gui/views/registry.py" />
<source>How each pair of columns goes together, with its scatter.</source>
<translation>每两列之间的相关系数及其散点图。</translation>
</message>
<message>
<location filename="../../gui/views/residuals/plots.py" />
<source>quantile residual</source>
<translation>分位数残差</translation>
</message>
<message>
<location filename="../../gui/views/residuals/plots.py" />
<source>deviance residual</source>
<translation>偏差残差</translation>
</message>
<message>
<location filename="../../gui/views/residuals/plots.py" />
<source>Pearson residual</source>
<translation>Pearson 残差</translation>
</message>
<message>
<location filename="../../gui/views/residuals/plots.py" />
<source>The fit passes through every point, so there are no residuals to judge.</source>
<translation>拟合经过每个点，没有可供判断的残差。</translation>
</message>
<message>
<location filename="../../gui/views/residuals/plots.py" />
<source>standardized {residual}</source>
<translation>标准化{residual}</translation>
</message>
<message>
<location filename="../../gui/views/residuals/plots.py" />
<source>weighted residual</source>
<translation>加权残差</translation>
</message>
<message>
<location filename="../../gui/views/residuals/plots.py" />
<source>std. residual</source>
<translation>标准化残差</translation>
</message>
<message>
<location filename="../../gui/views/residuals/plots.py" />
<source>normal quantile</source>
<translation>正态分位数</translation>
</message>
<message>
<location filename="../../gui/views/residuals/plots.py" />
<source>The residuals do not vary.</source>
<translation>残差没有变化。</translation>
</message>
<message>
<location filename="../../gui/views/residuals/plots.py" />
<source>count</source>
<translation>频数</translation>
</message>
<message>
<location filename="../../gui/views/residuals/plots.py" />
<source>leverage {leverage}
Cook's distance {distance}</source>
<translation>杠杆值 {leverage}
Cook 距离 {distance}</translation>
</message>
<message>
<location filename="../../gui/views/residuals/plots.py" />
<source>leverage</source>
<translation>杠杆值</translation>
</message>
<message>
<location filename="../../gui/views/residuals/plots.py" />
<source>standardized residual</source>
<translation>标准化残差</translation>
</message>
<message>
<location filename="../../gui/views/residuals/plots.py" />
<source>fitted log-odds of “{name}”</source>
<translation>“{name}”的拟合对数几率</translation>
</message>
<message>
<location filename="../../gui/views/residuals/plots.py" />
<source>fitted log-odds</source>
<translation>拟合对数几率</translation>
</message>
<message>
<location filename="../../gui/views/residuals/plots.py" />
<source>fitted {name}</source>
<translation>{name} 的拟合值</translation>
</message>
<message>
<location filename="../../gui/views/residuals/plots.py" />
<source>fitted</source>
<translation>拟合值</translation>
</message>
<message>
<location filename="../../gui/views/residuals/view.py" />
<source>Residuals vs</source>
<translation>残差图</translation>
</message>
<message>
<location filename="../../gui/views/residuals/view.py" />
<source>A curve suggests a missing term; a funnel, unequal variance.</source>
<translation>弯曲提示缺少某项；漏斗形提示异方差。</translation>
</message>
<message>
<location filename="../../gui/views/residuals/view.py" />
<source>Normal Q-Q</source>
<translation>正态 Q-Q 图</translation>
</message>
<message>
<location filename="../../gui/views/residuals/view.py" />
<source>Normal residuals lie along the dashed line.</source>
<translation>正态的残差应落在虚线附近。</translation>
</message>
<message>
<location filename="../../gui/views/residuals/view.py" />
<source>Histogram</source>
<translation>直方图</translation>
</message>
<message>
<location filename="../../gui/views/residuals/view.py" />
<source>Normal residuals follow the dashed curve.</source>
<translation>正态的残差应符合虚线。</translation>
</message>
<message>
<location filename="../../gui/views/residuals/view.py" />
<source>Scale-location</source>
<translation>位置-尺度图</translation>
</message>
<message>
<location filename="../../gui/views/residuals/view.py" />
<source>With equal variance, the trend is level.</source>
<translation>方差相等时，趋势线是水平的。</translation>
</message>
<message>
<location filename="../../gui/views/residuals/view.py" />
<source>Leverage</source>
<translation>杠杆值</translation>
</message>
<message>
<location filename="../../gui/views/residuals/view.py" />
<source>Leaving out a redder point moves the fit more: Cook's distance, D.</source>
<translation>点越红，去掉它后拟合变化越大，即 Cook 距离 D 越大。</translation>
</message>
<message>
<location filename="../../gui/views/residuals/view.py" />
<source>Add points to check the fit's residuals.</source>
<translation>添加点，即可检查拟合的残差。</translation>
</message>
<message>
<location filename="../../gui/views/residuals/view.py" />
<source>Plot</source>
<translation>图</translation>
</message>
<message>
<location filename="../../gui/views/residuals/view.py" />
<source>Which check to draw.</source>
<translation>绘制哪种诊断图。</translation>
</message>
<message>
<location filename="../../gui/views/residuals/view.py" />
<source>The fitted values, or any column.</source>
<translation>拟合值或任意一列。</translation>
</message>
<message>
<location filename="../../gui/views/residuals/view.py" />
<source>Which residuals</source>
<translation>残差选项</translation>
</message>
<message>
<location filename="../../gui/views/residuals/view.py" />
<source>Which fit, and which residuals.</source>
<translation>选择哪个拟合、哪种残差。</translation>
</message>
<message>
<location filename="../../gui/views/residuals/view.py" />
<source>At the optimum.</source>
<translation>最优解的残差。</translation>
</message>
<message>
<location filename="../../gui/views/residuals/view.py" />
<source>At this epoch.</source>
<translation>本轮的残差。</translation>
</message>
<message>
<location filename="../../gui/views/residuals/view.py" />
<source>These are randomized, to be standard normal if the model is right.</source>
<translation>这些残差经过随机化，模型正确时服从标准正态分布。</translation>
</message>
<message>
<location filename="../../gui/views/residuals/view.py" />
<source>Of single outcomes, these are never normal.</source>
<translation>对单次的二分类结果，这种残差不会服从正态分布。</translation>
</message>
<message>
<location filename="../../gui/views/residuals/view.py" />
<source>Fitted values</source>
<translation>拟合值</translation>
</message>
<message>
<location filename="../../gui/views/residuals/view.py" />
<source>Of the optimum</source>
<translation>最优解的残差</translation>
</message>
<message>
<location filename="../../gui/views/residuals/view.py" />
<source>Of the fit at this epoch</source>
<translation>本轮拟合的残差</translation>
</message>
<message>
<location filename="../../gui/views/residuals/view.py" />
<source>“{name}” against the rest</source>
<translation>“{name}”对其余类别</translation>
</message>
<message>
<location filename="../../gui/views/samples/bar.py" />
<source>Fresh samples are new points from the true function; fresh noise keeps your points' features. The bootstrap resamples your points, and a permutation shuffles their targets.</source>
<translation>重新抽样从真实函数抽取新的点；重抽噪声保留各点的特征。自助法对你的点有放回地重抽样，置换则打乱它们的目标值。</translation>
</message>
<message>
<location filename="../../gui/views/samples/bar.py" />
<source>How many samples</source>
<translation>样本个数</translation>
</message>
<message>
<location filename="../../gui/views/samples/bar.py" />
<source>Kind of sample</source>
<translation>抽样方式</translation>
</message>
<message>
<location filename="../../gui/views/samples/bar.py" />
<source>Which weight</source>
<translation>哪个权重</translation>
</message>
<message>
<location filename="../../gui/views/samples/bar.py" />
<source>Draw again</source>
<translation>重新抽取</translation>
</message>
<message>
<location filename="../../gui/views/samples/bar.py" />
<source>Draw other samples.</source>
<translation>另抽一批样本。</translation>
</message>
<message>
<location filename="../../gui/views/samples/bar.py" />
<source>How to fit</source>
<translation>拟合方式</translation>
</message>
<message>
<location filename="../../gui/views/samples/bar.py" />
<source>At the optimum or at the playhead, and the intervals' level.</source>
<translation>看最优解还是播放位置的拟合，以及区间的置信水平。</translation>
</message>
<message>
<location filename="../../gui/views/samples/bar.py" />
<source>{level} intervals</source>
<translation>{level} 区间</translation>
</message>
<message>
<location filename="../../gui/views/samples/bar.py" />
<source>At the playhead</source>
<translation>在当前轮次</translation>
</message>
<message>
<location filename="../../gui/views/samples/bar.py" />
<source>At the optimum</source>
<translation>在最优解处</translation>
</message>
<message>
<location filename="../../gui/views/samples/figures.py" />
<source>bias²</source>
<translation>偏差²</translation>
</message>
<message>
<location filename="../../gui/views/samples/figures.py" />
<source>variance</source>
<translation>方差</translation>
</message>
<message>
<location filename="../../gui/views/samples/figures.py" />
<source>noise</source>
<translation>噪声</translation>
</message>
<message>
<location filename="../../gui/views/samples/figures.py" />
<source>total</source>
<translation>合计</translation>
</message>
<message>
<location filename="../../gui/views/samples/figures.py" />
<source>Brier score</source>
<translation>Brier 分数</translation>
</message>
<message>
<location filename="../../gui/views/samples/figures.py" />
<source>squared error</source>
<translation>平方误差</translation>
</message>
<message>
<location filename="../../gui/views/samples/figures.py" />
<source>error</source>
<translation>误差</translation>
</message>
<message>
<location filename="../../gui/views/samples/figures.py" />
<source>The total is the expected error on a new point.</source>
<translation>合计即新数据点上的期望误差。</translation>
</message>
<message>
<location filename="../../gui/views/samples/figures.py" />
<source>as extreme</source>
<translation>同样极端</translation>
</message>
<message>
<location filename="../../gui/views/samples/figures.py" />
<source>Permutation p = {p}, two-sided.</source>
<translation>置换检验 p = {p}（双侧）。</translation>
</message>
<message>
<location filename="../../gui/views/samples/figures.py" />
<source>{level} of the shuffled fits lie from {low} to {high}.</source>
<translation>{level} 的置换拟合落在 {low} 到 {high} 之间。</translation>
</message>
<message>
<location filename="../../gui/views/samples/figures.py" />
<source>middle {level}</source>
<translation>中间 {level}</translation>
</message>
<message>
<location filename="../../gui/views/samples/figures.py" />
<source>{level} of the fits lie from {low} to {high}.</source>
<translation>{level} 的拟合落在 {low} 到 {high} 之间。</translation>
</message>
<message>
<location filename="../../gui/views/samples/figures.py" />
<source>{level} percentile interval: {low} to {high}.</source>
<translation>{level} 百分位区间：{low} 到 {high}。</translation>
</message>
<message>
<location filename="../../gui/views/samples/figures.py" />
<source>Standard error: {value}.</source>
<translation>标准误：{value}。</translation>
</message>
<message>
<location filename="../../gui/views/samples/figures.py" />
<source>your data</source>
<translation>你的数据</translation>
</message>
<message>
<location filename="../../gui/views/samples/figures.py" />
<source>true value</source>
<translation>真值</translation>
</message>
<message>
<location filename="../../gui/views/samples/figures.py" />
<source>This sample's weight is {value}.</source>
<translation>该样本的权重为 {value}。</translation>
</message>
<message>
<location filename="../../gui/views/samples/figures.py" />
<source>This model's intervals need more than one sample.</source>
<translation>此模型的区间需要不止一个样本。</translation>
</message>
<message>
<location filename="../../gui/views/samples/figures.py" />
<source>There is no single optimum to compare with.</source>
<translation>没有唯一的最优解可供比较。</translation>
</message>
<message>
<location filename="../../gui/views/samples/figures.py" />
<source>covers</source>
<translation>覆盖</translation>
</message>
<message>
<location filename="../../gui/views/samples/figures.py" />
<source>misses</source>
<translation>未覆盖</translation>
</message>
<message>
<location filename="../../gui/views/samples/figures.py" />
<source>{hits} of {count} intervals cover it: {share}, where {level} is promised.</source>
<translation>{count} 个区间中有 {hits} 个覆盖它：覆盖率 {share}，置信水平 {level}。</translation>
</message>
<message>
<location filename="../../gui/views/samples/figures.py" />
<source>Their width is from the spread of the fits.</source>
<translation>区间宽度取自各拟合的标准差。</translation>
</message>
<message>
<location filename="../../gui/views/samples/figures.py" />
<source>Each is as wide as at its optimum.</source>
<translation>各区间与其最优解处的区间等宽。</translation>
</message>
<message>
<location filename="../../gui/views/samples/figures.py" />
<source>first {count} samples</source>
<translation>前 {count} 个样本</translation>
</message>
<message>
<location filename="../../gui/views/samples/figures.py" />
<source>Optimum</source>
<translation>最优解</translation>
</message>
<message>
<location filename="../../gui/views/samples/figures.py" />
<source>Permutation p</source>
<translation>置换 p 值</translation>
</message>
<message>
<location filename="../../gui/views/samples/figures.py" />
<source>Bootstrap SE</source>
<translation>自助法标准误</translation>
</message>
<message>
<location filename="../../gui/views/samples/figures.py" />
<source>True</source>
<translation>真值</translation>
</message>
<message>
<location filename="../../gui/views/samples/figures.py" />
<source>Mean</source>
<translation>均值</translation>
</message>
<message>
<location filename="../../gui/views/samples/figures.py" />
<source>SE</source>
<translation>标准误</translation>
</message>
<message>
<location filename="../../gui/views/samples/figures.py" />
<source>weight of {term}</source>
<translation>{term} 的权重</translation>
</message>
<message>
<location filename="../../gui/views/samples/figures.py" />
<source>samples</source>
<translation>样本数</translation>
</message>
<message>
<location filename="../../gui/views/samples/figures.py" />
<source>The model cannot take the truth's shape: true values are its closest fit's.</source>
<translation>模型无法表示真实函数：真值取自其最佳逼近。</translation>
</message>
<message>
<location filename="../../gui/views/samples/options.py" />
<source>Fresh samples</source>
<translation>重新抽样</translation>
</message>
<message>
<location filename="../../gui/views/samples/options.py" />
<source>Fresh noise</source>
<translation>重抽噪声</translation>
</message>
<message>
<location filename="../../gui/views/samples/options.py" />
<source>Bootstrap</source>
<translation>自助法</translation>
</message>
<message>
<location filename="../../gui/views/samples/options.py" />
<source>Permutations</source>
<translation>置换</translation>
</message>
<message>
<location filename="../../gui/views/samples/options.py" />
<source>Bias and variance</source>
<translation>偏差与方差</translation>
</message>
<message>
<location filename="../../gui/views/samples/options.py" />
<source>Intervals</source>
<translation>置信区间</translation>
</message>
<message>
<location filename="../../gui/views/samples/view.py" />
<source>Fresh samples: {count}.</source>
<translation>重新抽样：{count} 个。</translation>
</message>
<message>
<location filename="../../gui/views/samples/view.py" />
<source>Samples with fresh noise: {count}.</source>
<translation>重抽噪声的样本：{count} 个。</translation>
</message>
<message>
<location filename="../../gui/views/samples/view.py" />
<source>Bootstrap resamples: {count}.</source>
<translation>自助样本：{count} 个。</translation>
</message>
<message>
<location filename="../../gui/views/samples/view.py" />
<source>Permutations: {count}.</source>
<translation>置换：{count} 次。</translation>
</message>
<message>
<location filename="../../gui/views/samples/view.py" />
<source>Add points to see how sure the fit is.</source>
<translation>添加点后，可在此查看拟合有多可靠。</translation>
</message>
<message>
<location filename="../../gui/views/samples/view.py" />
<source>Spread of the weights</source>
<translation>权重的标准差</translation>
</message>
<message>
<location filename="../../gui/views/samples/view.py" />
<source>Ctrl+C copies the table.</source>
<translation>按 Ctrl+C 复制表格。</translation>
</message>
<message>
<location filename="../../gui/views/samples/view.py" />
<source>Type one, or use the fit</source>
<translation>输入一个，或采用当前拟合</translation>
</message>
<message>
<location filename="../../gui/views/samples/view.py" />
<source>At epoch {epoch}.</source>
<translation>第 {epoch} 轮。</translation>
</message>
<message>
<location filename="../../gui/views/samples/view.py" />
<source>Fitting: {share} done.</source>
<translation>正在拟合：已完成 {share}。</translation>
</message>
<message>
<location filename="../../gui/views/samples/view.py" />
<source>Cancelled at {share}.</source>
<translation>已在 {share} 处取消。</translation>
</message>
<message>
<location filename="../../gui/views/samples/view.py" />
<source>Left out, with no optimum: {count}.</source>
<translation>因没有最优解而略去：{count} 次。</translation>
</message>
<message>
<location filename="../../gui/views/samples/view.py" />
<source>Left out, as they diverged: {count}.</source>
<translation>因发散而略去：{count} 个。</translation>
</message>
<message>
<location filename="../../gui/views/samples/work.py" />
<source>Every run has diverged. Lower the learning rate.</source>
<translation>所有训练都发散了。请降低学习率。</translation>
</message>
<message>
<location filename="../../gui/views/samples/work.py" />
<source>Add points or a penalty, or look at the playhead.</source>
<translation>请添加点或正则化，或改看播放位置的拟合。</translation>
</message>
<message>
<location filename="../../gui/views/samples/work.py" />
<source>No sample has a single optimum.</source>
<translation>没有一个样本有唯一的最优解。</translation>
</message>
<message>
<location filename="../../gui/views/step/normal_page.py" />
<source>X has a row for each training point and a column for each term.</source>
<translation>X 的每一行是一个训练样本，每一列是一项。</translation>
</message>
<message>
<location filename="../../gui/views/step/normal_page.py" />
<source>A has the rows' weights on its diagonal.</source>
<translation>A 的对角线上是各行的权重。</translation>
</message>
<message>
<location filename="../../gui/views/step/normal_page.py" />
<source>κ = {value}. I has a 0 for the intercept.</source>
<translation>κ = {value}。I 中对应截距的元素为 0。</translation>
</message>
<message>
<location filename="../../gui/views/step/normal_page.py" />
<source>The matrix has no inverse: some terms are, or nearly are, sums of others.</source>
<translation>该矩阵不可逆：有些项是（或近似是）其他项的线性组合。</translation>
</message>
<message>
<location filename="../../gui/views/step/normal_page.py" />
<source>in the data's units</source>
<translation>按数据的单位</translation>
</message>
<message>
<location filename="../../gui/views/step/normal_page.py" />
<source>The terms are standardized, as the penalty is on those weights.</source>
<translation>各项已标准化，因为正则项作用于标准化后的权重。</translation>
</message>
<message>
<location filename="../../gui/views/step/normal_page.py" />
<source>The terms are centred as in the equation.</source>
<translation>各项已按方程中的方式中心化。</translation>
</message>
<message>
<location filename="../../gui/views/step/page.py" />
<source>Scaling and weights</source>
<translation>缩放与权重</translation>
</message>
<message>
<location filename="../../gui/views/step/page.py" />
<source>How each term is scaled.</source>
<translation>每一项如何缩放。</translation>
</message>
<message>
<location filename="../../gui/views/step/page.py" />
<source>The formulas with your numbers</source>
<translation>代入你的数据的公式</translation>
</message>
<message>
<location filename="../../gui/views/step/page.py" />
<source>Choose a point to work it out and light it up.</source>
<translation>选择一个点，即可演算并高亮它。</translation>
</message>
<message>
<location filename="../../gui/views/step/page.py" />
<source>The step's numbers</source>
<translation>这一步的数值</translation>
</message>
<message>
<location filename="../../gui/views/step/page.py" />
<source>The weight to work out.</source>
<translation>要演算的权重。</translation>
</message>
<message>
<location filename="../../gui/views/step/page.py" />
<source>Earlier points</source>
<translation>前面的点</translation>
</message>
<message>
<location filename="../../gui/views/step/page.py" />
<source>Later points</source>
<translation>后面的点</translation>
</message>
<message>
<location filename="../../gui/views/step/page.py" />
<source>Going through the run again: epoch {epoch}…</source>
<translation>正在重算训练过程：第 {epoch} 轮…</translation>
</message>
<message>
<location filename="../../gui/views/step/page.py" />
<source>{first}–{last} of {total}</source>
<translation>{first}–{last}，共 {total}</translation>
</message>
<message>
<location filename="../../gui/views/step/panel.py" />
<source>Formulas</source>
<translation>公式</translation>
</message>
<message>
<location filename="../../gui/views/step/panel.py" />
<source>The model, the loss and the update rule, and what each symbol means.</source>
<translation>模型、损失和更新规则，以及各符号的含义。</translation>
</message>
<message>
<location filename="../../gui/views/step/panel.py" />
<source>Scale</source>
<translation>缩放</translation>
</message>
<message>
<location filename="../../gui/views/step/panel.py" />
<source>How the features are standardized, and the weights in both units.</source>
<translation>特征如何标准化，以及两种单位下的权重。</translation>
</message>
<message>
<location filename="../../gui/views/step/panel.py" />
<source>Each point's prediction and error.</source>
<translation>每个点的预测值和误差。</translation>
</message>
<message>
<location filename="../../gui/views/step/panel.py" />
<source>Gradient</source>
<translation>梯度</translation>
</message>
<message>
<location filename="../../gui/views/step/panel.py" />
<source>Each point's share of the gradient, and their sum.</source>
<translation>每个点对梯度的贡献及其总和。</translation>
</message>
<message>
<location filename="../../gui/views/step/panel.py" />
<source>Update</source>
<translation>更新</translation>
</message>
<message>
<location filename="../../gui/views/step/panel.py" />
<source>From the gradient to the new weights.</source>
<translation>从梯度到新的权重。</translation>
</message>
<message>
<location filename="../../gui/views/step/panel.py" />
<source>Normal eq.</source>
<translation>正规方程</translation>
</message>
<message>
<location filename="../../gui/views/step/panel.py" />
<source>The normal equation, which gives the least-squares weights at once.</source>
<translation>正规方程，一步求出最小二乘权重。</translation>
</message>
<message>
<location filename="../../gui/views/step/panel.py" />
<source>Add points to see one step worked out with your numbers.</source>
<translation>添加点后，可查看用你的数据演算的一步。</translation>
</message>
<message>
<location filename="../../gui/views/step/panel.py" />
<source>Epoch that is worked out</source>
<translation>正在演算的轮次</translation>
</message>
<message>
<location filename="../../gui/views/step/panel.py" />
<source>Previous batch</source>
<translation>上一批</translation>
</message>
<message>
<location filename="../../gui/views/step/panel.py" />
<source>Next batch</source>
<translation>下一批</translation>
</message>
<message>
<location filename="../../gui/views/step/panel.py" />
<source>epoch {epoch} → {next}, if the run went on</source>
<translation>轮次 {epoch} → {next}（假如继续训练）</translation>
</message>
<message>
<location filename="../../gui/views/step/panel.py" />
<source>epoch {epoch} → {next}</source>
<translation>轮次 {epoch} → {next}</translation>
</message>
<message>
<location filename="../../gui/views/step/point_pages.py" />
<source>mean x̄</source>
<translation>均值 x̄</translation>
</message>
<message>
<location filename="../../gui/views/step/point_pages.py" />
<source>std. dev. σ</source>
<translation>标准差 σ</translation>
</message>
<message>
<location filename="../../gui/views/step/point_pages.py" />
<source>weight {symbol}</source>
<translation>权重 {symbol}</translation>
</message>
<message>
<location filename="../../gui/views/step/point_pages.py" />
<source>Over all training points. With no intercept nothing is subtracted.</source>
<translation>在全部训练样本上计算。没有截距时不减去均值。</translation>
</message>
<message>
<location filename="../../gui/views/step/point_pages.py" />
<source>The root of the mean squared distance from x̄. It divides by n, not by n − 1.</source>
<translation>与 x̄ 之差的平方的均值再开方。除以 n，而不是 n − 1。</translation>
</message>
<message>
<location filename="../../gui/views/step/point_pages.py" />
<source>For the scaled values. Training moves these.</source>
<translation>对应缩放后的值。训练调整的就是它们。</translation>
</message>
<message>
<location filename="../../gui/views/step/point_pages.py" />
<source>For the data's own units.</source>
<translation>对应数据的原始单位。</translation>
</message>
<message>
<location filename="../../gui/views/step/point_pages.py" />
<source>Products of scaled values are scaled again. Multiplying out gives the data's units.</source>
<translation>缩放值的乘积会再次缩放。展开后即得按数据单位的权重。</translation>
</message>
<message>
<location filename="../../gui/views/step/point_pages.py" />
<source>1 if the class is “{name}”, and otherwise 0.</source>
<translation>类别为“{name}”时取 1，否则取 0。</translation>
</message>
<message>
<location filename="../../gui/views/step/point_pages.py" />
<source>The score.</source>
<translation>得分。</translation>
</message>
<message>
<location filename="../../gui/views/step/point_pages.py" />
<source>The prediction.</source>
<translation>预测值。</translation>
</message>
<message>
<location filename="../../gui/views/step/point_pages.py" />
<source>The error.</source>
<translation>误差。</translation>
</message>
<message>
<location filename="../../gui/views/step/point_pages.py" />
<source>This point's loss.</source>
<translation>这个点的损失。</translation>
</message>
<message>
<location filename="../../gui/views/step/point_pages.py" />
<source>{count} more</source>
<translation>其余 {count} 个</translation>
</message>
<message>
<location filename="../../gui/views/step/point_pages.py" />
<source>penalty</source>
<translation>正则项</translation>
</message>
<message>
<location filename="../../gui/views/step/point_pages.py" />
<source>sum: g</source>
<translation>总和：g</translation>
</message>
<message>
<location filename="../../gui/views/step/point_pages.py" />
<source>Each point's share of the gradient for {name}.</source>
<translation>每个点对 {name} 的梯度的贡献。</translation>
</message>
<message>
<location filename="../../gui/views/step/point_pages.py" />
<source>This row's weight over the mean row weight.</source>
<translation>本行的权重除以各行权重的平均值。</translation>
</message>
<message>
<location filename="../../gui/views/step/point_pages.py" />
<source>How fast this point's loss grows with its score.</source>
<translation>这个点的损失随其得分增长的快慢。</translation>
</message>
<message>
<location filename="../../gui/views/step/point_pages.py" />
<source>share {weight}</source>
<translation>对 {weight} 的贡献</translation>
</message>
<message>
<location filename="../../gui/views/step/rule_pages.py" />
<source>With L1, the step allows for the penalty, and can stop a weight at zero.</source>
<translation>使用 L1 时，这一步会计入惩罚，并可能让权重停在零。</translation>
</message>
<message>
<location filename="../../gui/views/step/rule_pages.py" />
<source>where</source>
<translation>其中</translation>
</message>
<message>
<location filename="../../gui/views/step/rule_pages.py" />
<source>1 for the point's class k, else 0</source>
<translation>点属于类别 k 时取 1，否则取 0</translation>
</message>
<message>
<location filename="../../gui/views/step/rule_pages.py" />
<source>the weights of class k</source>
<translation>类别 k 的权重</translation>
</message>
<message>
<location filename="../../gui/views/step/rule_pages.py" />
<source>1 for “{name}”, else 0</source>
<translation>“{name}”取 1，否则取 0</translation>
</message>
<message>
<location filename="../../gui/views/step/rule_pages.py" />
<source>the target “{name}”</source>
<translation>目标“{name}”</translation>
</message>
<message>
<location filename="../../gui/views/step/rule_pages.py" />
<source>a row's weight over the mean row weight</source>
<translation>一行的权重除以各行权重的平均值</translation>
</message>
<message>
<location filename="../../gui/views/step/rule_pages.py" />
<source>{count}, the number of points in this step</source>
<translation>{count}，这一步用到的点数</translation>
</message>
<message>
<location filename="../../gui/views/step/rule_pages.py" />
<source>{count}, the training points in all</source>
<translation>{count}，训练样本总数</translation>
</message>
<message>
<location filename="../../gui/views/step/rule_pages.py" />
<source>the intercept, which is updated as each w is</source>
<translation>截距，更新方式与每个 w 相同</translation>
</message>
<message>
<location filename="../../gui/views/step/rule_pages.py" />
<source>{value}, the learning rate</source>
<translation>{value}，学习率</translation>
</message>
<message>
<location filename="../../gui/views/step/rule_pages.py" />
<source>{count}, the number of finished epochs</source>
<translation>{count}，已完成的轮数</translation>
</message>
<message>
<location filename="../../gui/views/step/rule_pages.py" />
<source>{count}, the number of this step</source>
<translation>{count}，这一步的序号</translation>
</message>
<message>
<location filename="../../gui/views/step/rule_pages.py" />
<source>the Hessian of {objective}</source>
<translation>{objective} 的 Hessian 矩阵</translation>
</message>
<message>
<location filename="../../gui/views/step/rule_pages.py" />
<source>the matrix that decorrelates the terms</source>
<translation>使各项去相关的矩阵</translation>
</message>
<message>
<location filename="../../gui/views/step/rule_pages.py" />
<source>the move in decorrelated terms</source>
<translation>去相关坐标中的更新量</translation>
</message>
<message>
<location filename="../../gui/views/step/rule_pages.py" />
<source>{value}, set as “{name}”</source>
<translation>{value}，即设置中的“{name}”</translation>
</message>
<message>
<location filename="../../gui/views/step/rule_pages.py" />
<source>the feature “{name}”</source>
<translation>特征“{name}”</translation>
</message>
<message>
<location filename="../../gui/views/step/rule_pages.py" />
<source>old {name}</source>
<translation>旧 {name}</translation>
</message>
<message>
<location filename="../../gui/views/step/rule_pages.py" />
<source>gradient g</source>
<translation>梯度 g</translation>
</message>
<message>
<location filename="../../gui/views/step/rule_pages.py" />
<source>The full step led uphill. Times halved: {count}.</source>
<translation>完整的一步会使损失上升，因此步长减半了 {count} 次。</translation>
</message>
<message>
<location filename="../../gui/views/step/rule_pages.py" />
<source>new {name}</source>
<translation>新 {name}</translation>
</message>
<message>
<location filename="../../gui/views/step/rule_pages.py" />
<source>move</source>
<translation>更新量</translation>
</message>
<message>
<location filename="../../gui/views/step/rule_pages.py" />
<source>L1 shrinks by</source>
<translation>L1 收缩量</translation>
</message>
<message>
<location filename="../../gui/views/step/stepper.py" />
<source>Position</source>
<translation>位置</translation>
</message>
<message>
<location filename="../../gui/views/step/typeset.py" />
<source>The formula cannot be typeset. Check its LaTeX.</source>
<translation>无法排版该公式。请检查其 LaTeX。</translation>
</message>
<message>
<location filename="../../gui/views/subviews.py" />
<source>Page</source>
<translation>页面</translation>
</message>
<message>
<location filename="../../gui/views/summary/forest.py" />
<source>standardized weight</source>
<translation>标准化权重</translation>
</message>
<message>
<location filename="../../gui/views/summary/forest.py" />
<source>weight</source>
<translation>权重</translation>
</message>
<message>
<location filename="../../gui/views/summary/forest.py" />
<source>odds ratio</source>
<translation>优势比</translation>
</message>
<message>
<location filename="../../gui/views/summary/forest.py" />
<source>{what}, per standard deviation of a numeric term</source>
<translation>{what}（数值项按每个标准差计）</translation>
</message>
<message>
<location filename="../../gui/views/summary/forest.py" />
<source>{what} per SD</source>
<translation>每个标准差的{what}</translation>
</message>
<message>
<location filename="../../gui/views/summary/forest.py" />
<source>Forest plot</source>
<translation>森林图</translation>
</message>
<message>
<location filename="../../gui/views/summary/forest.py" />
<source>Scroll through the terms</source>
<translation>滚动查看各项</translation>
</message>
<message>
<location filename="../../gui/views/summary/forest.py" />
<source>this epoch</source>
<translation>本轮</translation>
</message>
<message>
<location filename="../../gui/views/summary/forest.py" />
<source>estimate, 95% interval</source>
<translation>估计值及 95% 置信区间</translation>
</message>
<message>
<location filename="../../gui/views/summary/forest.py" />
<source>optimum</source>
<translation>最优解</translation>
</message>
<message>
<location filename="../../gui/views/summary/forest.py" />
<source>exactly 0: {zeros} of {count}</source>
<translation>恰好为 0：{count} 个中有 {zeros} 个</translation>
</message>
<message>
<location filename="../../gui/views/summary/sharing.py" />
<source>Copy as {format}</source>
<translation>复制为 {format}</translation>
</message>
<message>
<location filename="../../gui/views/summary/sharing.py" />
<source>Save as {format}…</source>
<translation>另存为 {format}…</translation>
</message>
<message>
<location filename="../../gui/views/summary/sharing.py" />
<source>The summary is on the clipboard.</source>
<translation>摘要已复制到剪贴板。</translation>
</message>
<message>
<location filename="../../gui/views/summary/sharing.py" />
<source>Save the summary</source>
<translation>保存摘要</translation>
</message>
<message>
<location filename="../../gui/views/summary/view.py" />
<source>This epoch's loss is {loss} above the optimum.</source>
<translation>本轮的损失比最优值高 {loss}。</translation>
</message>
<message>
<location filename="../../gui/views/summary/view.py" />
<source>The run is at the optimum.</source>
<translation>训练已到达最优解。</translation>
</message>
<message>
<location filename="../../gui/views/summary/view.py" />
<source>Add points to see the estimates, their standard errors and tests.</source>
<translation>添加点，即可查看估计值、标准误和检验。</translation>
</message>
<message>
<location filename="../../gui/views/summary/view.py" />
<source>Jump to the optimum: start the run at the estimates.</source>
<translation>跳到最优解：从估计值开始训练。</translation>
</message>
<message>
<location filename="../../gui/views/summary/view.py" />
<source>Forest plot only</source>
<translation>只看森林图</translation>
</message>
<message>
<location filename="../../gui/views/summary/view.py" />
<source>Give the whole view to the forest plot.</source>
<translation>让森林图占满此视图。</translation>
</message>
<message>
<location filename="../../gui/views/summary/view.py" />
<source>Copy or save</source>
<translation>复制或保存</translation>
</message>
<message>
<location filename="../../gui/views/summary/view.py" />
<source>Copy or save the summary for Word, Markdown, LaTeX or a spreadsheet.</source>
<translation>复制或保存摘要，用于 Word、Markdown、LaTeX 或电子表格。</translation>
</message>
<message>
<location filename="../../gui/views/summary/view.py" />
<source>Distance from the optimum</source>
<translation>与最优解的距离</translation>
</message>
<message>
<location filename="../../gui/views/summary/view.py" />
<source>In the table's units</source>
<translation>使用表中的单位</translation>
</message>
<message>
<location filename="../../gui/views/summary/view.py" />
<source>Plot the weights as in the table. Their sizes then depend on the units.</source>
<translation>按表中的数值绘制权重。此时其大小取决于单位。</translation>
</message>
<message>
<location filename="../../gui/views/summary/view.py" />
<source>Point at a figure for its meaning.</source>
<translation>指向任一数字可查看含义。</translation>
</message>
<message>
<location filename="../../gui/views/summary/view.py" />
<source>To test one model against another, pin it and change the terms.</source>
<translation>要对两个模型作检验，请先固定一个，再修改项。</translation>
</message>
<message>
<location filename="../../gui/views/surface/bar.py" />
<source>Map</source>
<translation>等高线</translation>
</message>
<message>
<location filename="../../gui/views/surface/bar.py" />
<source>The loss from above. Along each contour it is the same.</source>
<translation>俯视损失曲面。同一条等高线上的损失相同。</translation>
</message>
<message>
<location filename="../../gui/views/surface/bar.py" />
<source>The loss as a landscape that you can turn.</source>
<translation>把损失画成可旋转的地形。</translation>
</message>
<message>
<location filename="../../gui/views/surface/bar.py" />
<source>Tangent</source>
<translation>切线</translation>
</message>
<message>
<location filename="../../gui/views/surface/bar.py" />
<source>The loss against one weight, with its tangent.</source>
<translation>损失随单个权重的变化，及其切线。</translation>
</message>
<message>
<location filename="../../gui/views/surface/bar.py" />
<source>Penalty</source>
<translation>正则化</translation>
</message>
<message>
<location filename="../../gui/views/surface/bar.py" />
<source>The loss without the penalty, and the circle or diamond that its contour touches.</source>
<translation>不含正则项的损失，以及与其等高线相切的圆或菱形。</translation>
</message>
<message>
<location filename="../../gui/views/surface/bar.py" />
<source>The weight on the X axis.</source>
<translation>X 轴上的权重。</translation>
</message>
<message>
<location filename="../../gui/views/surface/bar.py" />
<source>As trained</source>
<translation>训练时的权重</translation>
</message>
<message>
<location filename="../../gui/views/surface/bar.py" />
<source>Show the standardized weights that training moves, not the equation's.</source>
<translation>显示训练实际更新的标准化权重，而不是方程中的权重。</translation>
</message>
<message>
<location filename="../../gui/views/surface/bar.py" />
<source>Axes and zoom</source>
<translation>坐标轴与缩放</translation>
</message>
<message>
<location filename="../../gui/views/surface/bar.py" />
<source>Automatic axes</source>
<translation>自动选择坐标轴</translation>
</message>
<message>
<location filename="../../gui/views/surface/bar.py" />
<source>Principal plane of the path</source>
<translation>路径的主平面</translation>
</message>
<message>
<location filename="../../gui/views/surface/bar.py" />
<source>95% confidence ellipse</source>
<translation>95% 置信椭圆</translation>
</message>
<message>
<location filename="../../gui/views/surface/bar.py" />
<source>Fit the view</source>
<translation>适配视图</translation>
</message>
<message>
<location filename="../../gui/views/surface/drawing.py" />
<source>contours: {quantity}</source>
<translation>等高线：{quantity}</translation>
</message>
<message>
<location filename="../../gui/views/surface/drawing.py" />
<source>least loss</source>
<translation>损失最小</translation>
</message>
<message>
<location filename="../../gui/views/surface/drawing.py" />
<source>no penalty</source>
<translation>无正则化</translation>
</message>
<message>
<location filename="../../gui/views/surface/drawing.py" />
<source>start</source>
<translation>起点</translation>
</message>
<message>
<location filename="../../gui/views/surface/drawing.py" />
<source>downhill</source>
<translation>下坡方向</translation>
</message>
<message>
<location filename="../../gui/views/surface/drawing.py" />
<source>off the map</source>
<translation>在图外</translation>
</message>
<message>
<location filename="../../gui/views/surface/empty_state.py" />
<source>Once there are points to fit, this maps the loss of every fit, and the way downhill.</source>
<translation>有了可拟合的点，这里就会画出每种拟合的损失，以及下坡的路径。</translation>
</message>
<message>
<location filename="../../gui/views/surface/labels.py" />
<source>{term} ({name})</source>
<translation>{term}（{name}）</translation>
</message>
<message>
<location filename="../../gui/views/surface/labels.py" />
<source>loss without penalty</source>
<translation>不含正则项的损失</translation>
</message>
<message>
<location filename="../../gui/views/surface/labels.py" />
<source>Direction {number}</source>
<translation>方向 {number}</translation>
</message>
<message>
<location filename="../../gui/views/surface/labels.py" />
<source>{direction}, mostly {term}</source>
<translation>{direction}，主要是 {term}</translation>
</message>
<message>
<location filename="../../gui/views/surface/labels.py" />
<source>{intercept}, after standardizing</source>
<translation>{intercept}（标准化后）</translation>
</message>
<message>
<location filename="../../gui/views/surface/labels.py" />
<source>{term}, scaled</source>
<translation>{term}（缩放后）</translation>
</message>
<message>
<location filename="../../gui/views/surface/labels.py" />
<source>standardized weight of {term}</source>
<translation>{term} 的标准化权重</translation>
</message>
<message>
<location filename="../../gui/views/surface/labels.py" />
<source>The optimum has the shaded region's least loss.</source>
<translation>最优解是着色区域内损失最小的点。</translation>
</message>
<message>
<location filename="../../gui/views/surface/labels.py" />
<source>The other weights are held at the optimum.</source>
<translation>其余权重固定在最优解。</translation>
</message>
<message>
<location filename="../../gui/views/surface/labels.py" />
<source>The other weights are held as they are now.</source>
<translation>其余权重固定为当前值。</translation>
</message>
<message>
<location filename="../../gui/views/surface/labels.py" />
<source>The other weights vary as they do along the path.</source>
<translation>其余权重随路径变化。</translation>
</message>
<message>
<location filename="../../gui/views/surface/labels.py" />
<source>The principal plane of the path.</source>
<translation>路径的主平面。</translation>
</message>
<message>
<location filename="../../gui/views/surface/labels.py" />
<source>Each step lies on the contour of its loss.</source>
<translation>每一步都画在其损失所在的等高线上。</translation>
</message>
<message>
<location filename="../../gui/views/surface/labels.py" />
<source>The ellipse is the 95% confidence region; scroll to zoom.</source>
<translation>椭圆为 95% 置信域；滚动可缩放。</translation>
</message>
<message>
<location filename="../../gui/views/surface/labels.py" />
<source>Estimated from {count} rows.</source>
<translation>根据 {count} 行估计。</translation>
</message>
<message>
<location filename="../../gui/views/surface/panel.py" />
<source>Loss surface in 3D</source>
<translation>三维损失曲面</translation>
</message>
<message>
<location filename="../../gui/views/surface/panel.py" />
<source>Here, {quantity} = {value}.</source>
<translation>此处 {quantity} = {value}。</translation>
</message>
<message>
<location filename="../../gui/views/surface/panel.py" />
<source>Click or drag to move the start.</source>
<translation>单击或拖动可移动起点。</translation>
</message>
<message>
<location filename="../../gui/views/surface/panel.py" />
<source>The run has left the picture.</source>
<translation>训练路径已离开画面。</translation>
</message>
<message>
<location filename="../../gui/views/surface/panel.py" />
<source>Faint paths descend another surface.</source>
<translation>浅色路径是在另一个曲面上下降的。</translation>
</message>
<message>
<location filename="../../gui/views/surface/plot.py" />
<source>Arrow keys move the start. Plus and minus zoom.</source>
<translation>方向键移动起点，加号和减号键缩放。</translation>
</message>
<message>
<location filename="../../gui/views/surface/plot.py" />
<source>Move the start</source>
<translation>移动起点</translation>
</message>
<message>
<location filename="../../gui/views/sweep/bar.py" />
<source>What varies</source>
<translation>扫描的设置</translation>
</message>
<message>
<location filename="../../gui/views/sweep/bar.py" />
<source>The setting to try many values of.</source>
<translation>要尝试多个取值的设置。</translation>
</message>
<message>
<location filename="../../gui/views/sweep/bar.py" />
<source>The error, the coefficient paths, or bias and variance.</source>
<translation>误差、系数路径，或偏差与方差。</translation>
</message>
<message>
<location filename="../../gui/views/sweep/bar.py" />
<source>Next fold</source>
<translation>下一折</translation>
</message>
<message>
<location filename="../../gui/views/sweep/bar.py" />
<source>Show the next fold's held-out points and its fit.</source>
<translation>显示下一折留出的样本及该折的拟合。</translation>
</message>
<message>
<location filename="../../gui/views/sweep/bar.py" />
<source>How to sweep</source>
<translation>扫描方式</translation>
</message>
<message>
<location filename="../../gui/views/sweep/bar.py" />
<source>Which points are held out, and how far each fit is trained.</source>
<translation>留出哪些样本，以及每次拟合训练到何处。</translation>
</message>
<message>
<location filename="../../gui/views/sweep/bar.py" />
<source>{count} epochs</source>
<translation>{count} 轮</translation>
</message>
<message>
<location filename="../../gui/views/sweep/bar.py" />
<source>Automatic length</source>
<translation>自动轮数</translation>
</message>
<message>
<location filename="../../gui/views/sweep/bar.py" />
<source>Hide the fold</source>
<translation>隐藏此折</translation>
</message>
<message>
<location filename="../../gui/views/sweep/captions.py" />
<source>{value} is the simplest within one standard error of the least.</source>
<translation>{value} 是与最小误差相差一个标准误以内的最简模型。</translation>
</message>
<message>
<location filename="../../gui/views/sweep/captions.py" />
<source>{value} is the earliest within one standard error of the least.</source>
<translation>{value}最早达到与最小误差相差一个标准误以内。</translation>
</message>
<message>
<location filename="../../gui/views/sweep/captions.py" />
<source>{value} is the smallest within one standard error of the least.</source>
<translation>{value} 是与最小误差相差一个标准误以内的最小取值。</translation>
</message>
<message>
<location filename="../../gui/views/sweep/captions.py" />
<source>{value} is the largest within one standard error of the least.</source>
<translation>{value} 是与最小误差相差一个标准误以内的最大取值。</translation>
</message>
<message>
<location filename="../../gui/views/sweep/captions.py" />
<source>Curves that have met gain little from more rows.</source>
<translation>两条曲线会合后，增加样本的收益很小。</translation>
</message>
<message>
<location filename="../../gui/views/sweep/captions.py" />
<source>{count} samples with fresh noise.</source>
<translation>{count} 组重新抽取噪声的样本。</translation>
</message>
<message>
<location filename="../../gui/views/sweep/captions.py" />
<source>{count} fresh samples.</source>
<translation>{count} 组新样本。</translation>
</message>
<message>
<location filename="../../gui/views/sweep/captions.py" />
<source>{value} diverges.</source>
<translation>{value} 时发散。</translation>
</message>
<message>
<location filename="../../gui/views/sweep/captions.py" />
<source>{value}: bias² {bias}, variance {variance}, noise {noise}.</source>
<translation>{value}：偏差² {bias}，方差 {variance}，噪声 {noise}。</translation>
</message>
<message>
<location filename="../../gui/views/sweep/captions.py" />
<source>{value} has no single optimum.</source>
<translation>{value} 时没有唯一的最优解。</translation>
</message>
<message>
<location filename="../../gui/views/sweep/captions.py" />
<source>Fold {number} of {count}, {value}: loss {loss} on the lit points.</source>
<translation>第 {number} 折（共 {count} 折），{value}：高亮样本上的损失为 {loss}。</translation>
</message>
<message>
<location filename="../../gui/views/sweep/captions.py" />
<source>{value} keeps {kept} of {count} weights.</source>
<translation>{value} 保留 {count} 个权重中的 {kept} 个。</translation>
</message>
<message>
<location filename="../../gui/views/sweep/captions.py" />
<source>Leaving here: {names}.</source>
<translation>在此变为零：{names}。</translation>
</message>
<message>
<location filename="../../gui/views/sweep/captions.py" />
<source>{value}: training {training}, validation {validation} ± {error}.</source>
<translation>{value}：训练 {training}，验证 {validation} ± {error}。</translation>
</message>
<message>
<location filename="../../gui/views/sweep/figures.py" />
<source>{scheme} ± SE</source>
<translation>{scheme} ± 标准误</translation>
</message>
<message>
<location filename="../../gui/views/sweep/figures.py" />
<source>fold {number}</source>
<translation>第 {number} 折</translation>
</message>
<message>
<location filename="../../gui/views/sweep/figures.py" />
<source>loss at the start</source>
<translation>初始损失</translation>
</message>
<message>
<location filename="../../gui/views/sweep/figures.py" />
<source>leaves the model</source>
<translation>系数变为零</translation>
</message>
<message>
<location filename="../../gui/views/sweep/figures.py" />
<source>expected Brier score</source>
<translation>期望 Brier 分数</translation>
</message>
<message>
<location filename="../../gui/views/sweep/figures.py" />
<source>expected squared error</source>
<translation>期望平方误差</translation>
</message>
<message>
<location filename="../../gui/views/sweep/figures.py" />
<source>{what} at epoch {epoch}</source>
<translation>第 {epoch} 轮的{what}</translation>
</message>
<message>
<location filename="../../gui/views/sweep/options.py" />
<source>Error</source>
<translation>误差</translation>
</message>
<message>
<location filename="../../gui/views/sweep/options.py" />
<source>Paths</source>
<translation>系数路径</translation>
</message>
<message>
<location filename="../../gui/views/sweep/options.py" />
<source>Bias–variance</source>
<translation>偏差–方差</translation>
</message>
<message>
<location filename="../../gui/views/sweep/options.py" />
<source>{count}-fold</source>
<translation>{count} 折</translation>
</message>
<message>
<location filename="../../gui/views/sweep/options.py" />
<source>leave-one-out</source>
<translation>留一法</translation>
</message>
<message>
<location filename="../../gui/views/sweep/options.py" />
<source>hold-out</source>
<translation>留出法</translation>
</message>
<message>
<location filename="../../gui/views/sweep/plot.py" />
<source>Left and Right use the next value, Enter the recommended one. Up and Down show the folds.</source>
<translation>左右方向键采用相邻的值，回车键采用推荐值，上下方向键逐折查看。</translation>
</message>
<message>
<location filename="../../gui/views/sweep/scale.py" />
<source>{value} rows</source>
<translation>{value} 个样本</translation>
</message>
<message>
<location filename="../../gui/views/sweep/scale.py" />
<source>epoch {value}</source>
<translation>第 {value} 轮</translation>
</message>
<message>
<location filename="../../gui/views/sweep/view.py" />
<source>Add points to find the degree, penalty or rate that predicts held-out points best.</source>
<translation>添加样本点，找出对留出样本预测最好的次数、正则化强度或学习率。</translation>
</message>
<message>
<location filename="../../gui/views/sweep/view.py" />
<source>Use the recommended value</source>
<translation>采用推荐值</translation>
</message>
<message>
<location filename="../../gui/views/sweep/view.py" />
<source>The simplest choice whose validation error is within one standard error of the least.</source>
<translation>验证误差与最小值相差不超过一个标准误的最简选择。</translation>
</message>
<message>
<location filename="../../gui/views/sweep/view.py" />
<source>1 SE: {value}</source>
<translation>1 倍标准误：{value}</translation>
</message>
<message>
<location filename="../../gui/views/sweep/view.py" />
<source>least: {value}</source>
<translation>最小：{value}</translation>
</message>
<message>
<location filename="../../gui/views/sweep/view.py" />
<source>stability limit</source>
<translation>稳定上限</translation>
</message>
<message>
<location filename="../../gui/views/sweep/view.py" />
<source>least</source>
<translation>最小</translation>
</message>
<message>
<location filename="../../gui/views/sweep/view.py" />
<source>Stop at {value}</source>
<translation>在{value}停止</translation>
</message>
<message>
<location filename="../../gui/views/sweep/view.py" />
<source>Use {value}</source>
<translation>采用 {value}</translation>
</message>
<message>
<location filename="../../gui/views/sweep/view.py" />
<source>Sweeping: {share} done.</source>
<translation>正在扫描：已完成 {share}。</translation>
</message>
<message>
<location filename="../../gui/views/sweep/view.py" />
<source>Point to see a fit; click to use it.</source>
<translation>悬停可查看拟合，点击即可采用。</translation>
</message>
<message>
<location filename="../../gui/views/sweep/view.py" />
<source>Use a swept value</source>
<translation>采用扫描值</translation>
</message>
<message>
<location filename="../../gui/views/sweep/work.py" />
<source>Add a few more points, so that some can be held out.</source>
<translation>请再添加几个点，以便留出一部分用于验证。</translation>
</message>
<message>
<location filename="../../gui/views/sweep/work.py" />
<source>Add points or a penalty, or sweep at the playhead.</source>
<translation>请添加样本或正则化，或改为在当前轮次扫描。</translation>
</message>
<message>
<location filename="../../gui/views/sweep/work.py" />
<source>Bias and variance need a true function. Generate data, or choose View &gt; True function.</source>
<translation>偏差与方差需要真实函数。请生成数据，或选择“视图 &gt; 真实函数”。</translation>
</message>
<message>
<location filename="../../gui/views/sweep/work.py" />
<source>Bias and variance are not swept over sizes. Change the number of points instead.</source>
<translation>偏差与方差不能按样本量扫描，请直接改变样本数。</translation>
</message>
<message>
<location filename="../../gui/views/table/grid.py" />
<source>Type in a cell to change it, or in the last row to add a point.</source>
<translation>在单元格中输入即可修改，在最后一行输入即可添加点。</translation>
</message>
<message>
<location filename="../../gui/views/table/grid.py" />
<source>“{level}” is a new category of “{name}”.</source>
<translation>“{level}”是“{name}”的新取值。</translation>
</message>
<message>
<location filename="../../gui/views/table/grid.py" />
<source>Edit cell</source>
<translation>编辑单元格</translation>
</message>
<message>
<location filename="../../gui/views/table/model.py" />
<source>Double-click to rename.</source>
<translation>双击可重命名。</translation>
</message>
<message>
<location filename="../../gui/views/table/panel.py" />
<source>Validation: {count}</source>
<translation>验证集 {count} 行</translation>
</message>
<message>
<location filename="../../gui/views/table/panel.py" />
<source>Test: {count}</source>
<translation>测试集 {count} 行</translation>
</message>
<message>
<location filename="../../gui/views/table/panel.py" />
<source>Left out: {count}</source>
<translation>已排除 {count} 行</translation>
</message>
<message>
<location filename="../../gui/views/table/panel.py" />
<source>Add a row</source>
<translation>添加一行</translation>
</message>
<message>
<location filename="../../gui/views/table/panel.py" />
<source>Type a new point in the last row.</source>
<translation>在最后一行输入新的点。</translation>
</message>
<message>
<location filename="../../gui/views/table/panel.py" />
<source>Delete rows</source>
<translation>删除行</translation>
</message>
<message>
<location filename="../../gui/views/table/panel.py" />
<source>Remove the selected rows (Delete).</source>
<translation>删除选中的行（Delete）。</translation>
</message>
<message>
<location filename="../../gui/views/table/panel.py" />
<source>Copy the selected rows, or all, for a spreadsheet.</source>
<translation>复制选中的行或全部行，以便粘贴到电子表格。</translation>
</message>
<message>
<location filename="../../gui/views/table/panel.py" />
<source>Rename</source>
<translation>重命名</translation>
</message>
<message>
<location filename="../../gui/views/table/panel.py" />
<source>Rename a column or a class.</source>
<translation>重命名列或类别。</translation>
</message>
<message>
<location filename="../../gui/views/table/panel.py" />
<source>Next missing value</source>
<translation>下一个缺失值</translation>
</message>
<message>
<location filename="../../gui/views/table/panel.py" />
<source>Go to the next row that is left out, to fill it in.</source>
<translation>转到下一个被排除的行，以便补全。</translation>
</message>
<message>
<location filename="../../gui/views/table/panel.py" />
<source>All columns</source>
<translation>全部列</translation>
</message>
<message>
<location filename="../../gui/views/table/panel.py" />
<source>Also show the columns that are not used.</source>
<translation>同时显示未使用的列。</translation>
</message>
<message>
<location filename="../../gui/views/table/panel.py" />
<source>Type in the blank row, or paste a table.</source>
<translation>在空白行中输入，或粘贴表格。</translation>
</message>
<message>
<location filename="../../gui/views/table/panel.py" />
<source>The rows are on the clipboard.</source>
<translation>这些行已复制到剪贴板。</translation>
</message>
<message>
<location filename="../../gui/views/table/panel.py" />
<source>Paste</source>
<translation>粘贴</translation>
</message>
<message>
<location filename="../../gui/views/table/panel.py" />
<source>Paste as a new table</source>
<translation>粘贴为新表格</translation>
</message>
<message>
<location filename="../../gui/views/table/renaming.py" />
<source>New name</source>
<translation>新名称</translation>
</message>
<message>
<location filename="../../gui/views/table/renaming.py" />
<source>Enter renames, and Esc leaves the name as it is.</source>
<translation>按 Enter 键重命名，按 Esc 键保持原名。</translation>
</message>
<message>
<location filename="../../gui/views/table/renaming.py" />
<source>Column “{name}”</source>
<translation>列“{name}”</translation>
</message>
<message>
<location filename="../../gui/views/table/renaming.py" />
<source>Class “{name}”</source>
<translation>类别“{name}”</translation>
</message>
<message>
<location filename="../../gui/views/table/renaming.py" />
<source>Category “{name}”</source>
<translation>取值“{name}”</translation>
</message>
<message>
<location filename="../../gui/widgets/labels.py" />
<source>… and {count} more: point here to see all</source>
<translation>…还有 {count} 行：将指针移到此处查看全部</translation>
</message>
<message>
<location filename="../../gui/widgets/second_table.py" />
<source>Predict a file</source>
<translation>预测文件</translation>
</message>
<message>
<location filename="../../gui/widgets/second_table.py" />
<source>Tables</source>
<translation>表格</translation>
</message>
<message>
<location filename="../../resources/lessons/1-least-squares.toml" />
<source>Least squares by hand</source>
<translation>动手做最小二乘</translation>
</message>
<message>
<location filename="../../resources/lessons/1-least-squares.toml" />
<source>Each point misses the line by some distance, and a square is drawn on that miss. If a miss doubles, what happens to the area of its square?</source>
<translation>每个点与直线都有一段误差，以这段误差为边画一个正方形。如果误差加倍，正方形的面积会怎样？</translation>
</message>
<message>
<location filename="../../resources/lessons/1-least-squares.toml" />
<source>It doubles</source>
<translation>变为两倍</translation>
</message>
<message>
<location filename="../../resources/lessons/1-least-squares.toml" />
<source>It becomes four times as large</source>
<translation>变为四倍</translation>
</message>
<message>
<location filename="../../resources/lessons/1-least-squares.toml" />
<source>It stays the same</source>
<translation>保持不变</translation>
</message>
<message>
<location filename="../../resources/lessons/1-least-squares.toml" />
<source>Drag the line by its ends or its middle, and make the squares as small as you can. The training loss under the surface is their mean area. Can you get it below 0.8?</source>
<translation>拖动直线的两端或中间，让正方形尽可能小。曲面下方的训练损失就是它们的平均面积。你能把它降到 0.8 以下吗？</translation>
</message>
<message>
<location filename="../../resources/lessons/1-least-squares.toml" />
<source>A miss twice as long has four times the area, so one large miss costs more than several small ones. The line with the least total area is the least-squares line.</source>
<translation>误差加倍，面积就是四倍，所以一个大误差比几个小误差代价更高。总面积最小的那条直线就是最小二乘直线。</translation>
</message>
<message>
<location filename="../../resources/lessons/1-least-squares.toml" />
<source>Your line stays on the canvas. The machine starts from the flat line and knows only which way is downhill. Can your line have a lower loss than the one where the machine ends?</source>
<translation>你的直线会留在画布上。机器从水平线出发，只知道哪个方向是下坡。你的直线的损失能比机器最终的更低吗？</translation>
</message>
<message>
<location filename="../../resources/lessons/1-least-squares.toml" />
<source>Yes, with a steady hand</source>
<translation>能，只要手够稳</translation>
</message>
<message>
<location filename="../../resources/lessons/1-least-squares.toml" />
<source>No, a tie at best</source>
<translation>不能，最多打平</translation>
</message>
<message>
<location filename="../../resources/lessons/1-least-squares.toml" />
<source>Press Space and see at which epoch the machine passes you.</source>
<translation>按 Space 键，看机器在第几轮超过你。</translation>
</message>
<message>
<location filename="../../resources/lessons/1-least-squares.toml" />
<source>The loss is a bowl with one lowest point, and going downhill ends there. For these points the least possible loss is 0.67.</source>
<translation>损失曲面像一只碗，只有一个最低点，一直下坡就会到达那里。对这些点来说，损失最小为 0.67。</translation>
</message>
<message>
<location filename="../../resources/lessons/1-least-squares.toml" />
<source>The mean of x is 5 and the mean of y is 5, but no point lies at (5, 5). Where will the fitted line be at x = 5?</source>
<translation>x 的均值是 5，y 的均值也是 5，但没有点位于 (5, 5)。拟合直线在 x = 5 处的值是多少？</translation>
</message>
<message>
<location filename="../../resources/lessons/1-least-squares.toml" />
<source>At 5.5, on the point there</source>
<translation>5.5，正好经过那里的点</translation>
</message>
<message>
<location filename="../../resources/lessons/1-least-squares.toml" />
<source>At exactly 5</source>
<translation>恰好是 5</translation>
</message>
<message>
<location filename="../../resources/lessons/1-least-squares.toml" />
<source>It depends on the start</source>
<translation>取决于起点</translation>
</message>
<message>
<location filename="../../resources/lessons/1-least-squares.toml" />
<source>Press Space, then hold the mouse over x = 5 and read the prediction.</source>
<translation>按 Space 键，再把鼠标停在 x = 5 处，读出预测值。</translation>
</message>
<message>
<location filename="../../resources/lessons/1-least-squares.toml" />
<source>A least-squares line with an intercept always passes through the two means, because its misses above and below add up to zero.</source>
<translation>带截距的最小二乘直线总是经过均值点，因为它上下两侧的误差之和为零。</translation>
</message>
<message>
<location filename="../../resources/lessons/2-learning-rate.toml" />
<source>The learning rate</source>
<translation>学习率</translation>
</message>
<message>
<location filename="../../resources/lessons/2-learning-rate.toml" />
<source>Each step moves the weights by the learning rate times the slope of the loss. With a rate of 0.002, how far toward the dashed best line will 100 epochs get?</source>
<translation>每一步，权重的移动量等于学习率乘以损失的斜率。学习率为 0.002 时，100 轮能朝虚线所示的最佳直线走多远？</translation>
</message>
<message>
<location filename="../../resources/lessons/2-learning-rate.toml" />
<source>About a third of the way</source>
<translation>大约三分之一</translation>
</message>
<message>
<location filename="../../resources/lessons/2-learning-rate.toml" />
<source>Almost all the way</source>
<translation>几乎走完全程</translation>
</message>
<message>
<location filename="../../resources/lessons/2-learning-rate.toml" />
<source>Past it</source>
<translation>会走过头</translation>
</message>
<message>
<location filename="../../resources/lessons/2-learning-rate.toml" />
<source>Press Space and watch the path on the surface.</source>
<translation>按 Space 键，观察曲面上的路径。</translation>
</message>
<message>
<location filename="../../resources/lessons/2-learning-rate.toml" />
<source>Each step covers just 0.4% of the distance that is left. A small rate is safe, but it crawls.</source>
<translation>每一步只走完剩余距离的 0.4%。学习率小虽然稳妥，却十分缓慢。</translation>
</message>
<message>
<location filename="../../resources/lessons/2-learning-rate.toml" />
<source>This bowl is perfectly round. With the best possible rate, how many steps does it take to reach the bottom?</source>
<translation>这只碗是正圆形的。用最理想的学习率，几步能到达碗底？</translation>
</message>
<message>
<location filename="../../resources/lessons/2-learning-rate.toml" />
<source>One</source>
<translation>一步</translation>
</message>
<message>
<location filename="../../resources/lessons/2-learning-rate.toml" />
<source>About ten</source>
<translation>大约十步</translation>
</message>
<message>
<location filename="../../resources/lessons/2-learning-rate.toml" />
<source>It never quite arrives</source>
<translation>永远差一点</translation>
</message>
<message>
<location filename="../../resources/lessons/2-learning-rate.toml" />
<source>Type 0.5 as the learning rate and press Space.</source>
<translation>把学习率设为 0.5，再按 Space 键。</translation>
</message>
<message>
<location filename="../../resources/lessons/2-learning-rate.toml" />
<source>In a round bowl, downhill points straight at the bottom, so one step of the right length lands on it. Real bowls are rarely round.</source>
<translation>在圆形的碗里，下坡方向正对碗底，所以只要步长合适，一步就能到达。实际问题中的碗很少是圆的。</translation>
</message>
<message>
<location filename="../../resources/lessons/2-learning-rate.toml" />
<source>A rate of 0.9 makes every step too long. What will happen?</source>
<translation>学习率为 0.9 时，每一步都太长。会发生什么？</translation>
</message>
<message>
<location filename="../../resources/lessons/2-learning-rate.toml" />
<source>It arrives sooner</source>
<translation>更快到达</translation>
</message>
<message>
<location filename="../../resources/lessons/2-learning-rate.toml" />
<source>It swings from side to side, and settles</source>
<translation>来回摆动，最后收敛</translation>
</message>
<message>
<location filename="../../resources/lessons/2-learning-rate.toml" />
<source>It flies away</source>
<translation>越飞越远</translation>
</message>
<message>
<location filename="../../resources/lessons/2-learning-rate.toml" />
<source>Type 0.9 as the learning rate and press Space.</source>
<translation>把学习率设为 0.9，再按 Space 键。</translation>
</message>
<message>
<location filename="../../resources/lessons/2-learning-rate.toml" />
<source>Each step overshoots, but lands lower than it began, so the swings die away.</source>
<translation>每一步都冲过了头，但落点比出发点低，所以摆动会逐渐消失。</translation>
</message>
<message>
<location filename="../../resources/lessons/2-learning-rate.toml" />
<source>The mark on the slider is at 1. What will a rate of 1.05 do?</source>
<translation>滑块上的标记位于 1。学习率为 1.05 时会怎样？</translation>
</message>
<message>
<location filename="../../resources/lessons/2-learning-rate.toml" />
<source>Settle, but more slowly</source>
<translation>会收敛，只是更慢</translation>
</message>
<message>
<location filename="../../resources/lessons/2-learning-rate.toml" />
<source>Swing wider and wider</source>
<translation>摆动越来越大</translation>
</message>
<message>
<location filename="../../resources/lessons/2-learning-rate.toml" />
<source>Type 1.05 and press Space. Then drag the slider back and forth across the mark.</source>
<translation>输入 1.05 并按 Space 键。然后在标记两侧来回拖动滑块。</translation>
</message>
<message>
<location filename="../../resources/lessons/2-learning-rate.toml" />
<source>Past the mark, each step lands higher than it began, where the slope is steeper still. The run diverges. Where the mark lies depends on the data.</source>
<translation>超过标记后，每一步的落点都比出发点高，那里的坡也更陡，于是训练发散。标记的位置取决于数据。</translation>
</message>
<message>
<location filename="../../resources/lessons/3-scaling.toml" />
<source>Why scaling matters</source>
<translation>为什么要缩放特征</translation>
</message>
<message>
<location filename="../../resources/lessons/3-scaling.toml" />
<source>Standardizing shifts x to mean 0 and shrinks it to spread 1 before training. What changes if it is switched off?</source>
<translation>标准化会在训练前把 x 平移到均值为 0，并缩放到标准差为 1。关掉它，什么会改变？</translation>
</message>
<message>
<location filename="../../resources/lessons/3-scaling.toml" />
<source>The final line</source>
<translation>最终的直线</translation>
</message>
<message>
<location filename="../../resources/lessons/3-scaling.toml" />
<source>How many epochs it takes</source>
<translation>所需的轮数</translation>
</message>
<message>
<location filename="../../resources/lessons/3-scaling.toml" />
<source>Nothing</source>
<translation>什么都不变</translation>
</message>
<message>
<location filename="../../resources/lessons/3-scaling.toml" />
<source>Press Space and note the last epoch. Then clear Standardize, and watch the surface and the epoch.</source>
<translation>按 Space 键，记下最终的轮数。然后取消勾选“标准化”，观察曲面和轮数。</translation>
</message>
<message>
<location filename="../../resources/lessons/3-scaling.toml" />
<source>The line is the same, but the round bowl becomes a narrow valley. The rate must suit the steep walls, so progress along the floor takes over ten times as many epochs.</source>
<translation>直线没有变，但圆碗变成了狭窄的山谷。学习率必须迁就陡峭的谷壁，所以沿谷底前进要花十倍以上的轮数。</translation>
</message>
<message>
<location filename="../../resources/lessons/3-scaling.toml" />
<source>These incomes are in the hundreds and thousands, and are not standardized. A rate of 0.01 is a common choice. Will it work?</source>
<translation>这些收入的数值成百上千，且未经标准化。0.01 是常用的学习率。它能奏效吗？</translation>
</message>
<message>
<location filename="../../resources/lessons/3-scaling.toml" />
<source>Yes</source>
<translation>能</translation>
</message>
<message>
<location filename="../../resources/lessons/3-scaling.toml" />
<source>It will crawl</source>
<translation>会非常缓慢</translation>
</message>
<message>
<location filename="../../resources/lessons/3-scaling.toml" />
<source>It will diverge</source>
<translation>会发散</translation>
</message>
<message>
<location filename="../../resources/lessons/3-scaling.toml" />
<source>Read the stability limit under the slider, then press Space.</source>
<translation>看一看滑块下方的稳定上限，再按 Space 键。</translation>
</message>
<message>
<location filename="../../resources/lessons/3-scaling.toml" />
<source>The steepness of the walls grows with the square of the feature's size. Here the largest stable rate is below 0.000001.</source>
<translation>谷壁的陡峭程度随特征大小的平方增长。这里最大的稳定学习率还不到 0.000001。</translation>
</message>
<message>
<location filename="../../resources/lessons/3-scaling.toml" />
<source>Keep the rate of 0.01, but standardize. In which units will the fitted equation be?</source>
<translation>学习率仍为 0.01，但进行标准化。拟合方程会用什么单位？</translation>
</message>
<message>
<location filename="../../resources/lessons/3-scaling.toml" />
<source>Standard deviations</source>
<translation>标准差</translation>
</message>
<message>
<location filename="../../resources/lessons/3-scaling.toml" />
<source>The data's own</source>
<translation>数据的原始单位</translation>
</message>
<message>
<location filename="../../resources/lessons/3-scaling.toml" />
<source>Tick Standardize and press Space.</source>
<translation>勾选“标准化”，再按 Space 键。</translation>
</message>
<message>
<location filename="../../resources/lessons/3-scaling.toml" />
<source>Now the same rate converges. The weights are converted back for you: each extra unit of income brings about 0.49 more spent on food.</source>
<translation>现在同样的学习率收敛了。权重已替你换算回原始单位：收入每增加一个单位，食品支出约增加 0.49。</translation>
</message>
<message>
<location filename="../../resources/lessons/4-batches.toml" />
<source>Batches and noise</source>
<translation>批量与噪声</translation>
</message>
<message>
<location filename="../../resources/lessons/4-batches.toml" />
<source>One epoch looks at each of these 100 points once. Which gets nearer to the best line in 10 epochs?</source>
<translation>每一轮把这 100 个点各看一遍。哪种做法在 10 轮后更接近最佳直线？</translation>
</message>
<message>
<location filename="../../resources/lessons/4-batches.toml" />
<source>One step on all 100 points</source>
<translation>用全部 100 个点走一步</translation>
</message>
<message>
<location filename="../../resources/lessons/4-batches.toml" />
<source>Ten steps on 10 points each</source>
<translation>走十步，每步用 10 个点</translation>
</message>
<message>
<location filename="../../resources/lessons/4-batches.toml" />
<source>They tie</source>
<translation>两者一样</translation>
</message>
<message>
<location filename="../../resources/lessons/4-batches.toml" />
<source>Press Space. Then set the batch size to 10.</source>
<translation>按 Space 键。然后把批量大小设为 10。</translation>
</message>
<message>
<location filename="../../resources/lessons/4-batches.toml" />
<source>Ten points give a rough idea of downhill, and that is enough. For the same work, small batches take ten times as many steps.</source>
<translation>十个点就能大致指出下坡方向，这已经够了。计算量相同，小批量走的步数却是十倍。</translation>
</message>
<message>
<location filename="../../resources/lessons/4-batches.toml" />
<source>Now take a step after every single point, with a rate of 0.1. Will the line come to rest?</source>
<translation>现在每看一个点就走一步，学习率为 0.1。直线会停下来吗？</translation>
</message>
<message>
<location filename="../../resources/lessons/4-batches.toml" />
<source>Yes, and sooner</source>
<translation>会，而且更快</translation>
</message>
<message>
<location filename="../../resources/lessons/4-batches.toml" />
<source>No, it keeps trembling</source>
<translation>不会，它会一直抖动</translation>
</message>
<message>
<location filename="../../resources/lessons/4-batches.toml" />
<source>Set the batch size to 1 and press Space.</source>
<translation>把批量大小设为 1，再按 Space 键。</translation>
</message>
<message>
<location filename="../../resources/lessons/4-batches.toml" />
<source>Each point pulls the line toward itself. The pulls cancel only on average, so the weights wander around the bottom of the bowl.</source>
<translation>每个点都把直线拉向自己。这些拉力只在平均意义上相互抵消，所以权重会在碗底附近徘徊。</translation>
</message>
<message>
<location filename="../../resources/lessons/4-batches.toml" />
<source>What if the rate halves every 20 epochs?</source>
<translation>如果学习率每 20 轮减半呢？</translation>
</message>
<message>
<location filename="../../resources/lessons/4-batches.toml" />
<source>The trembling dies away near the best line</source>
<translation>抖动在最佳直线附近逐渐消失</translation>
</message>
<message>
<location filename="../../resources/lessons/4-batches.toml" />
<source>The line stops far from the best one</source>
<translation>直线停在远离最佳直线的地方</translation>
</message>
<message>
<location filename="../../resources/lessons/4-batches.toml" />
<source>Set Rate decay to Exponential and press Space.</source>
<translation>把“学习率衰减”设为“指数衰减”，再按 Space 键。</translation>
</message>
<message>
<location filename="../../resources/lessons/4-batches.toml" />
<source>Long early steps cover the distance, and short late steps average the noise away.</source>
<translation>前期的大步用来赶路，后期的小步把噪声平均掉。</translation>
</message>
<message>
<location filename="../../resources/lessons/5-momentum.toml" />
<source>Momentum and Adam</source>
<translation>动量与 Adam</translation>
</message>
<message>
<location filename="../../resources/lessons/5-momentum.toml" />
<source>In this narrow valley, plain descent creeps along the floor. Momentum keeps 90% of each step for the next one. What will it do at the same rate?</source>
<translation>在这条狭窄的山谷里，普通梯度下降沿谷底缓慢爬行。动量法把每一步的 90% 带入下一步。学习率相同时，它会怎样？</translation>
</message>
<message>
<location filename="../../resources/lessons/5-momentum.toml" />
<source>Get much further along the floor</source>
<translation>沿谷底走得远得多</translation>
</message>
<message>
<location filename="../../resources/lessons/5-momentum.toml" />
<source>Creep just the same</source>
<translation>同样缓慢</translation>
</message>
<message>
<location filename="../../resources/lessons/5-momentum.toml" />
<source>Diverge</source>
<translation>发散</translation>
</message>
<message>
<location filename="../../resources/lessons/5-momentum.toml" />
<source>Press Space. Then choose Momentum as the optimizer.</source>
<translation>按 Space 键。然后把优化器选为“动量”。</translation>
</message>
<message>
<location filename="../../resources/lessons/5-momentum.toml" />
<source>Steps along the floor all point the same way and add up, to as much as ten times their length. Steps across the valley alternate and cancel.</source>
<translation>沿谷底的各步方向一致，不断累加，最多可达原步长的十倍。横跨山谷的各步方向交替，相互抵消。</translation>
</message>
<message>
<location filename="../../resources/lessons/5-momentum.toml" />
<source>This bowl is round. Does momentum help here too?</source>
<translation>这只碗是圆的。动量在这里也有帮助吗？</translation>
</message>
<message>
<location filename="../../resources/lessons/5-momentum.toml" />
<source>Yes, it goes straight to the bottom and stops</source>
<translation>有，它直达碗底并停下</translation>
</message>
<message>
<location filename="../../resources/lessons/5-momentum.toml" />
<source>No, it rolls past and has to come back</source>
<translation>没有，它会冲过头再折回来</translation>
</message>
<message>
<location filename="../../resources/lessons/5-momentum.toml" />
<source>Press Space. Then choose Momentum.</source>
<translation>按 Space 键。然后选择“动量”。</translation>
</message>
<message>
<location filename="../../resources/lessons/5-momentum.toml" />
<source>Like a heavy ball, it overshoots and swings. After 30 epochs it is further from the bottom than plain descent is.</source>
<translation>它像一个沉重的球，冲过头后来回摆动。30 轮之后，它比普通梯度下降离碗底更远。</translation>
</message>
<message>
<location filename="../../resources/lessons/5-momentum.toml" />
<source>Here the loss is over four times as steep for the slope as for the intercept. How will Adam's first step move the two?</source>
<translation>这里损失沿斜率方向的陡峭程度是沿截距方向的四倍多。Adam 的第一步会怎样移动这两者？</translation>
</message>
<message>
<location filename="../../resources/lessons/5-momentum.toml" />
<source>The slope much more</source>
<translation>斜率的移动量大得多</translation>
</message>
<message>
<location filename="../../resources/lessons/5-momentum.toml" />
<source>The intercept much more</source>
<translation>截距的移动量大得多</translation>
</message>
<message>
<location filename="../../resources/lessons/5-momentum.toml" />
<source>Both by the same amount</source>
<translation>两者的移动量相同</translation>
</message>
<message>
<location filename="../../resources/lessons/5-momentum.toml" />
<source>Take one step with the button to the right of Train, and see how the equation changes. Then press Space.</source>
<translation>单击“训练”右侧的按钮前进一步，看方程如何变化。然后按 Space 键。</translation>
</message>
<message>
<location filename="../../resources/lessons/5-momentum.toml" />
<source>Adam divides each gradient by its own recent size, so at first each weight moves by the learning rate, 0.1. That is why it copes with badly scaled features.</source>
<translation>Adam 把每个梯度除以它自己近期的大小，所以起初每个权重的移动量都等于学习率 0.1。这正是它能应付尺度不当的特征的原因。</translation>
</message>
<message>
<location filename="../../resources/lessons/6-probability.toml" />
<source>From line to probability</source>
<translation>从直线到概率</translation>
</message>
<message>
<location filename="../../resources/lessons/6-probability.toml" />
<source>x is hours of study, and y is 1 for a pass and 0 for a fail. Can a fitted straight line be read as the chance of passing?</source>
<translation>x 是学习时长（小时），y 为 1 表示及格，为 0 表示不及格。拟合出的直线能当作及格的概率吗？</translation>
</message>
<message>
<location filename="../../resources/lessons/6-probability.toml" />
<source>No, it leaves the range from 0 to 1</source>
<translation>不能，它会超出 0 到 1 的范围</translation>
</message>
<message>
<location filename="../../resources/lessons/6-probability.toml" />
<source>Press Space and look at both ends of the line. Then click Classification.</source>
<translation>按 Space 键，看看直线的两端。然后单击“分类”。</translation>
</message>
<message>
<location filename="../../resources/lessons/6-probability.toml" />
<source>The line predicts less than 0 on the left and more than 1 on the right. Logistic regression passes it through the sigmoid σ, which bends any number into a probability. It is 0.5 where the line inside is 0.</source>
<translation>直线在左端的预测值小于 0，在右端大于 1。逻辑回归把它代入 sigmoid 函数 σ，后者能把任何数变成概率。括号内的直线取 0 时，概率为 0.5。</translation>
</message>
<message>
<location filename="../../resources/lessons/6-probability.toml" />
<source>This start is sure that every point is in class 1, and is wrong about half of them. The loss is the squared error of the probability. How much will it learn in 200 epochs?</source>
<translation>这个起点确信每个点都属于类别 1，结果错了一半。损失是概率的平方误差。200 轮里它能学到多少？</translation>
</message>
<message>
<location filename="../../resources/lessons/6-probability.toml" />
<source>A lot, since it is so wrong</source>
<translation>很多，因为它错得厉害</translation>
</message>
<message>
<location filename="../../resources/lessons/6-probability.toml" />
<source>Almost nothing</source>
<translation>几乎学不到</translation>
</message>
<message>
<location filename="../../resources/lessons/6-probability.toml" />
<source>Press Space, and see where the path lies on the surface.</source>
<translation>按 Space 键，看看路径位于曲面的什么位置。</translation>
</message>
<message>
<location filename="../../resources/lessons/6-probability.toml" />
<source>Where the model is sure, the sigmoid is flat, so changing the weights hardly changes the error. The start is on a plateau, and accuracy stays at 50%.</source>
<translation>在模型很确信的地方，sigmoid 是平的，改变权重几乎不改变误差。起点位于平坦区，准确率一直停在 50%。</translation>
</message>
<message>
<location filename="../../resources/lessons/6-probability.toml" />
<source>Cross-entropy charges −log of the probability given to the right class. What will it do from the same start?</source>
<translation>交叉熵对正确类别的预测概率取 −log 作为损失。从同一起点出发，它会怎样？</translation>
</message>
<message>
<location filename="../../resources/lessons/6-probability.toml" />
<source>Stay stuck too</source>
<translation>同样停滞不前</translation>
</message>
<message>
<location filename="../../resources/lessons/6-probability.toml" />
<source>Escape and fit well</source>
<translation>走出平坦区，拟合良好</translation>
</message>
<message>
<location filename="../../resources/lessons/6-probability.toml" />
<source>Choose Cross-entropy as the loss and press Space.</source>
<translation>把损失选为“交叉熵”，再按 Space 键。</translation>
</message>
<message>
<location filename="../../resources/lessons/6-probability.toml" />
<source>The logarithm undoes the sigmoid's flatness, so a confident mistake pulls hardest. The surface has no plateau above its lowest point, and accuracy passes 95%.</source>
<translation>对数抵消了 sigmoid 的平坦，所以越是自信的错误，拉力越大。曲面在最低点以上没有平坦区，准确率超过了 95%。</translation>
</message>
<message>
<location filename="../../resources/lessons/7-overfitting.toml" />
<source>Overfitting and penalties</source>
<translation>过拟合与正则化</translation>
</message>
<message>
<location filename="../../resources/lessons/7-overfitting.toml" />
<source>The model trains on the filled points and never sees the hollow ones. What will raising the degree from 3 to 10 do to the loss?</source>
<translation>模型只用实心点训练，从未见过空心点。把阶数从 3 提高到 10，损失会怎样变化？</translation>
</message>
<message>
<location filename="../../resources/lessons/7-overfitting.toml" />
<source>Lower it for both kinds</source>
<translation>两种点的损失都降低</translation>
</message>
<message>
<location filename="../../resources/lessons/7-overfitting.toml" />
<source>Lower it for the filled, raise it for the hollow</source>
<translation>实心点的降低，空心点的升高</translation>
</message>
<message>
<location filename="../../resources/lessons/7-overfitting.toml" />
<source>Raise it for both kinds</source>
<translation>两种点的损失都升高</translation>
</message>
<message>
<location filename="../../resources/lessons/7-overfitting.toml" />
<source>Press Space, then drag the degree up to 10 and watch both losses.</source>
<translation>按 Space 键，再把阶数拖到 10，观察两种损失。</translation>
</message>
<message>
<location filename="../../resources/lessons/7-overfitting.toml" />
<source>With more terms, the curve can chase the noise in the training points. It pays for that between and beyond them. This is overfitting.</source>
<translation>项数一多，曲线就能追随训练样本中的噪声，代价是在这些点之间和之外表现变差。这就是过拟合。</translation>
</message>
<message>
<location filename="../../resources/lessons/7-overfitting.toml" />
<source>An L2 penalty charges for large weights. What will a small one do at degree 10?</source>
<translation>L2 正则化让大的权重付出代价。阶数为 10 时，较小的 L2 正则化会有什么效果？</translation>
</message>
<message>
<location filename="../../resources/lessons/7-overfitting.toml" />
<source>Fit the filled points worse and the hollow ones better</source>
<translation>实心点拟合变差，空心点变好</translation>
</message>
<message>
<location filename="../../resources/lessons/7-overfitting.toml" />
<source>Fit both better</source>
<translation>两者都变好</translation>
</message>
<message>
<location filename="../../resources/lessons/7-overfitting.toml" />
<source>Fit both worse</source>
<translation>两者都变差</translation>
</message>
<message>
<location filename="../../resources/lessons/7-overfitting.toml" />
<source>Press Space, then drag the L2 penalty up to 0.03. Go on to 10 to see too much of it.</source>
<translation>按 Space 键，再把 L2 正则化拖到 0.03。继续拖到 10，看看正则化过强的样子。</translation>
</message>
<message>
<location filename="../../resources/lessons/7-overfitting.toml" />
<source>Wild bends need huge weights that cancel each other, and the penalty makes them too costly. Too strong a penalty flattens the real shape as well.</source>
<translation>剧烈的弯曲需要相互抵消的巨大权重，而正则化使它们代价过高。正则化过强则会把真实的形状也压平。</translation>
</message>
<message>
<location filename="../../resources/lessons/7-overfitting.toml" />
<source>An L1 penalty charges for each weight's size, not its square. What does it do to the ten weights?</source>
<translation>L1 正则化针对的是每个权重的绝对值，而不是平方。它会对这十个权重产生什么影响？</translation>
</message>
<message>
<location filename="../../resources/lessons/7-overfitting.toml" />
<source>Shrinks them all a little</source>
<translation>全都缩小一点</translation>
</message>
<message>
<location filename="../../resources/lessons/7-overfitting.toml" />
<source>Sets most of them to exactly zero</source>
<translation>大多数恰好变为零</translation>
</message>
<message>
<location filename="../../resources/lessons/7-overfitting.toml" />
<source>Press Space, then drag the L1 penalty up to 0.05 and watch the bars.</source>
<translation>按 Space 键，再把 L1 正则化拖到 0.05，观察条形图。</translation>
</message>
<message>
<location filename="../../resources/lessons/7-overfitting.toml" />
<source>L1 pulls just as hard on a tiny weight as on a large one, so a term that helps too little is dropped altogether. The bars are powers of standardized x. The equation multiplies those out, which can bring a lower power back.</source>
<translation>无论权重大小，L1 的拉力都一样，所以作用太小的项会被完全舍弃。条形对应标准化 x 的各次幂；方程把它们展开，较低的幂可能因此重新出现。</translation>
</message>
<message>
<location filename="../../resources/lessons/8-outliers.toml" />
<source>Outliers</source>
<translation>离群点</translation>
</message>
<message>
<location filename="../../resources/lessons/8-outliers.toml" />
<source>Of these 36 points, 33 follow a slope of 0.7 and three lie far below. What slope will squared error find?</source>
<translation>这 36 个点中，33 个沿斜率 0.7 分布，另外三个远在下方。平方误差会求出多大的斜率？</translation>
</message>
<message>
<location filename="../../resources/lessons/8-outliers.toml" />
<source>Close to 0.7</source>
<translation>接近 0.7</translation>
</message>
<message>
<location filename="../../resources/lessons/8-outliers.toml" />
<source>Less than 0.5</source>
<translation>小于 0.5</translation>
</message>
<message>
<location filename="../../resources/lessons/8-outliers.toml" />
<source>Press Space. Then drag one of the three and feel how the line follows.</source>
<translation>按 Space 键。然后拖动那三个点中的一个，感受直线如何跟着移动。</translation>
</message>
<message>
<location filename="../../resources/lessons/8-outliers.toml" />
<source>A point pulls in proportion to its miss, so three far points can outweigh many near ones. Their squares are most of the loss.</source>
<translation>点的拉力与它的误差成正比，所以三个远处的点能压过许多近处的点。损失大部分来自它们的平方。</translation>
</message>
<message>
<location filename="../../resources/lessons/8-outliers.toml" />
<source>The Huber loss squares small misses but counts large ones only by their length. What slope will it find?</source>
<translation>Huber 损失对小误差取平方，对大误差只按长度计。它会求出多大的斜率？</translation>
</message>
<message>
<location filename="../../resources/lessons/8-outliers.toml" />
<source>Above 0.6</source>
<translation>大于 0.6</translation>
</message>
<message>
<location filename="../../resources/lessons/8-outliers.toml" />
<source>Still less than 0.5</source>
<translation>仍小于 0.5</translation>
</message>
<message>
<location filename="../../resources/lessons/8-outliers.toml" />
<source>Choose Huber as the loss and press Space. Then drag an outlier further down.</source>
<translation>把损失选为 Huber，再按 Space 键。然后把一个离群点继续向下拖。</translation>
</message>
<message>
<location filename="../../resources/lessons/8-outliers.toml" />
<source>Past δ, a point pulls no harder however far it goes. Moving an outlier further away no longer moves the line at all.</source>
<translation>误差超过 δ 后，点无论多远，拉力都不再增大。把离群点拖得更远，直线也纹丝不动。</translation>
</message>
<message>
<location filename="../../resources/lessons/8-outliers.toml" />
<source>The lone point on the right will lie exactly on the fitted line. If you move it up by 1, how far does the line move there?</source>
<translation>右侧那个孤立的点会恰好落在拟合直线上。把它上移 1，直线在该处会移动多少？</translation>
</message>
<message>
<location filename="../../resources/lessons/8-outliers.toml" />
<source>Hardly at all: it is one point of eleven</source>
<translation>几乎不动：它只是十一个点之一</translation>
</message>
<message>
<location filename="../../resources/lessons/8-outliers.toml" />
<source>By the full 1</source>
<translation>整整移动 1</translation>
</message>
<message>
<location filename="../../resources/lessons/8-outliers.toml" />
<source>Press Space, then drag the lone point up and down.</source>
<translation>按 Space 键，再上下拖动那个孤立的点。</translation>
</message>
<message>
<location filename="../../resources/lessons/8-outliers.toml" />
<source>A point far from the others in x has leverage: here it sets the slope alone. A small miss does not prove that a point is harmless, so always look at the picture.</source>
<translation>在 x 方向远离其他点的点具有高杠杆作用：这里斜率由它独自决定。误差小并不能证明一个点无害，所以一定要看图。</translation>
</message>
</context>
</TS>