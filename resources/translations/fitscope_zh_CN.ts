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
<source>Recovering a known line</source>
<translation>还原一条已知的直线</translation>
</message>
<message>
<location filename="../../engine/data/examples.py" />
<source>The points are y = 1.5x + 0.5 with noise. Watch the weights close in on those two numbers.</source>
<translation>这些点由 y = 1.5x + 0.5 加噪声得到。看权重如何逼近这两个数。</translation>
</message>
<message>
<location filename="../../engine/data/examples.py" />
<source>Two features make a plane</source>
<translation>两个特征构成平面</translation>
</message>
<message>
<location filename="../../engine/data/examples.py" />
<source>The points are y = −2·x1 + 3·x2 + 2 with noise. Colour shows the value.</source>
<translation>这些点由 y = −2·x1 + 3·x2 + 2 加噪声得到。颜色表示数值。</translation>
</message>
<message>
<location filename="../../engine/data/examples.py" />
<source>Overlapping classes: the loss stays above 0</source>
<translation>类别重叠：损失降不到 0</translation>
</message>
<message>
<location filename="../../engine/data/examples.py" />
<source>No line separates these classes, so the loss stays well above 0: it nears 0.4146.</source>
<translation>没有直线能分开这两类，因此损失始终远大于 0，趋近 0.4146。</translation>
</message>
<message>
<location filename="../../engine/data/examples.py" />
<source>Separable classes: the weights keep growing</source>
<translation>类别可分：权重不断增大</translation>
</message>
<message>
<location filename="../../engine/data/examples.py" />
<source>The label is 1 where x1 + x2 &lt; 1. The boundary finds that diagonal and keeps sharpening.</source>
<translation>x1 + x2 &lt; 1 处的标签为 1。决策边界会找到这条对角线，并越来越分明。</translation>
</message>
<message>
<location filename="../../engine/data/examples.py" />
<source>Eight large steps, to follow by hand</source>
<translation>八个大步，可以手算跟踪</translation>
</message>
<message>
<location filename="../../engine/data/examples.py" />
<source>The points are y = 0.1x + 0.3 with noise. Eight large steps bring the slope near 0.09.</source>
<translation>这些点由 y = 0.1x + 0.3 加噪声得到。八大步之后斜率接近 0.09。</translation>
</message>
<message>
<location filename="../../engine/data/examples.py" />
<source>Stochastic descent: one point at a time</source>
<translation>随机梯度下降：每次一个点</translation>
</message>
<message>
<location filename="../../engine/data/examples.py" />
<source>Each epoch takes 17 small steps, one for each point in order. R² nears 0.68.</source>
<translation>每轮走 17 小步，按顺序每个点一步。R² 趋近 0.68。</translation>
</message>
<message>
<location filename="../../engine/data/examples.py" />
<source>Mini-batches and held-out points</source>
<translation>小批量与留出样本</translation>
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
<source>Three classes: Palmer penguins</source>
<translation>三个类别：帕尔默企鹅</translation>
</message>
<message>
<location filename="../../engine/data/examples.py" />
<source>Three species by their bills. Data: Gorman, Palmer Station LTER; Horst, Hill and Gorman (CC0).</source>
<translation>按喙区分三种企鹅。数据：Gorman，Palmer Station LTER；Horst、Hill 和 Gorman（CC0）。</translation>
</message>
<message>
<location filename="../../engine/data/examples.py" />
<source>Unequal variance: Engel's food spending</source>
<translation>异方差：恩格尔食品支出</translation>
</message>
<message>
<location filename="../../engine/data/examples.py" />
<source>Income and food spending of 235 Belgian households. Data: Ernst Engel, 1857 (public domain).</source>
<translation>比利时 235 户家庭的收入与食品支出。数据：Ernst Engel，1857（公有领域）。</translation>
</message>
<message>
<location filename="../../engine/data/examples.py" />
<source>Collinearity: Longley's employment</source>
<translation>共线性：朗利就业数据</translation>
</message>
<message>
<location filename="../../engine/data/examples.py" />
<source>Six features that all rise together, a hard case. Data: J. W. Longley, 1967 (public domain).</source>
<translation>六个特征同步上升，是个难题。数据：J. W. Longley，1967（公有领域）。</translation>
</message>
<message>
<location filename="../../engine/data/examples.py" />
<source>Anscombe I: a line is right</source>
<translation>安斯库姆 I：直线恰好合适</translation>
</message>
<message>
<location filename="../../engine/data/examples.py" />
<source>Anscombe II: a missed curve</source>
<translation>安斯库姆 II：被忽略的弯曲</translation>
</message>
<message>
<location filename="../../engine/data/examples.py" />
<source>Anscombe III: one outlier</source>
<translation>安斯库姆 III：一个离群点</translation>
</message>
<message>
<location filename="../../engine/data/examples.py" />
<source>Anscombe IV: one point sets the slope</source>
<translation>安斯库姆 IV：一个点决定斜率</translation>
</message>
<message>
<location filename="../../engine/data/examples.py" />
<source>Confounding, categories and logs: house prices</source>
<translation>混杂、分类变量与对数：房价</translation>
</message>
<message>
<location filename="../../engine/data/examples.py" />
<source>150 made-up houses, with sizes in m² and prices in thousands. Try age with and without district.</source>
<translation>150 套虚构的房屋，面积单位为平方米，价格单位为千元。试试有无 district 时 age 的权重。</translation>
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
<source>Read {rows} rows.</source>
<translation>已读取 {rows} 行。</translation>
</message>
<message>
<location filename="../../engine/data/table/reading.py" />
<source>Read {rows} rows ({how}).</source>
<translation>已读取 {rows} 行（{how}）。</translation>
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
<source>it is damaged or too large.</source>
<translation>文件已损坏或过大。</translation>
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
<source>With: {adjustments}.</source>
<translation>另外：{adjustments}。</translation>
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
<source>How a model learns</source>
<translation>模型如何学习</translation>
</message>
<message>
<location filename="../../engine/lessons/files.py" />
<source>Classification</source>
<translation>分类</translation>
</message>
<message>
<location filename="../../engine/lessons/files.py" />
<source>Reading a fit</source>
<translation>解读拟合结果</translation>
</message>
<message>
<location filename="../../engine/lessons/files.py" />
<source>Predicting new data</source>
<translation>预测新数据</translation>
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
<source>The run takes over {count} seconds. Use fewer epochs or terms.</source>
<translation>这次运行超过了 {count} 秒。请减少轮数或项数。</translation>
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
<source>There are more than {limit} rows.</source>
<translation>行数超过了 {limit}。</translation>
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
<source>A number has too many digits.</source>
<translation>某个数字的位数太多。</translation>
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
<location filename="../../engine/model/editing.py" />
<source>“{name}” has no values to make categories of.</source>
<translation>“{name}”还没有值，无法转为类别。</translation>
</message>
<message>
<location filename="../../engine/model/editing.py" />
<source>“{name}” has {count} different numbers. As categories, they would be past the limit of {limit} terms.</source>
<translation>“{name}”有 {count} 个不同的数值。若作为类别，将超过 {limit} 项的上限。</translation>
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
<source>How a prediction error is scored. Training makes the mean of this small.</source>
<translation>如何衡量预测误差。训练就是让它的均值变小。</translation>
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
<source>Residuals up to this size, in the target's units, are squared; larger ones count linearly.</source>
<translation>不超过此值（以目标的单位计）的残差取平方，更大的残差按线性计。</translation>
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
<source>Ridge: penalizes squared weights, which shrinks them all and smooths the fit.</source>
<translation>岭回归：惩罚权重的平方，使所有权重收缩，拟合更平滑。</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>L1 penalty</source>
<translation>L1 正则化</translation>
</message>
<message>
<location filename="../../engine/model/settings.py" />
<source>Lasso: penalizes the size of each weight, which sets weak ones to exactly zero.</source>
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
<translation>批量大小 {value}</translation>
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
<source>Run {number}</source>
<translation>训练 {number}</translation>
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
<source>There are too many weights to take Newton steps in many runs at once.</source>
<translation>权重太多，无法在多次训练中同时使用牛顿法。</translation>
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
<source>Train/test split</source>
<translation>训练集/测试集划分</translation>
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
<source>95% confidence and prediction bands of the optimum</source>
<translation>最优解的 95% 置信带和预测带</translation>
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
<location filename="../../gui/export/copying.py" />
<source>Drawing…</source>
<translation>正在绘制…</translation>
</message>
<message>
<location filename="../../gui/export/copying.py" />
<source>“{name}” is copied as a picture.</source>
<translation>已将“{name}”复制为图片。</translation>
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
<source>Lines and curves</source>
<translation>直线与曲线</translation>
</message>
<message>
<location filename="../../gui/files/examples.py" />
<source>Line: slope and intercept</source>
<translation>直线：斜率与截距</translation>
</message>
<message>
<location filename="../../gui/files/examples.py" />
<source>Curve: polynomial terms</source>
<translation>曲线：多项式项</translation>
</message>
<message>
<location filename="../../gui/files/examples.py" />
<source>Noisy sine: overfitting</source>
<translation>带噪声的正弦：过拟合</translation>
</message>
<message>
<location filename="../../gui/files/examples.py" />
<source>Outliers: robust losses</source>
<translation>离群点：稳健损失</translation>
</message>
<message>
<location filename="../../gui/files/examples.py" />
<source>Two classes</source>
<translation>二分类</translation>
</message>
<message>
<location filename="../../gui/files/examples.py" />
<source>Blobs: a straight boundary</source>
<translation>团簇：直线边界</translation>
</message>
<message>
<location filename="../../gui/files/examples.py" />
<source>Moons: a curved boundary</source>
<translation>双月：曲线边界</translation>
</message>
<message>
<location filename="../../gui/files/examples.py" />
<source>Circles: squared terms</source>
<translation>同心圆：平方项</translation>
</message>
<message>
<location filename="../../gui/files/examples.py" />
<source>XOR: an interaction</source>
<translation>异或：交互项</translation>
</message>
<message>
<location filename="../../gui/files/examples.py" />
<source>Data sets</source>
<translation>数据集</translation>
</message>
<message>
<location filename="../../gui/files/examples.py" />
<source>Classic exercises</source>
<translation>经典练习</translation>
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
<source>Next lesson: {title}</source>
<translation>下一课：{title}</translation>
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
<source>Not quite</source>
<translation>不太对</translation>
</message>
<message>
<location filename="../../gui/learn/pages.py" />
<source>Your prediction</source>
<translation>先猜一猜</translation>
</message>
<message>
<location filename="../../gui/learn/pages.py" />
<source>Show me</source>
<translation>看结果</translation>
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
<source>The dashed line is the best fit. Press Space to train.</source>
<translation>虚线是最佳拟合。按 Space 键开始训练。</translation>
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
<source>The two classes come from {comparison}. You can change that in the formula.</source>
<translation>两个类别由 {comparison} 得出。可以在公式中修改。</translation>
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
<location filename="../../gui/state/export.py" />
<source>The export of “{name}” was cancelled.</source>
<translation>已取消导出“{name}”。</translation>
</message>
<message>
<location filename="../../gui/state/export.py" />
<source>Show folder</source>
<translation>打开文件夹</translation>
</message>
<message>
<location filename="../../gui/state/export.py" />
<source>Exporting “{name}”: {percent}%</source>
<translation>正在导出“{name}”：{percent}%</translation>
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
<source>Choose a setting by cross-validation.</source>
<translation>用交叉验证选择超参数。</translation>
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
<location filename="../../gui/views/elided_grid.py" />
<source>Widen or maximize the pane to see: {names}.</source>
<translation>加宽或最大化窗格即可看到：{names}。</translation>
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
<location filename="../../gui/views/metrics/panel.py" />
<source>The fit is far worse than always guessing the mean, which has an R² of 0.</source>
<translation>这个拟合远不如总是猜平均值，后者的 R² 为 0。</translation>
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
<source>The total is the expected error on new targets at the same features.</source>
<translation>合计即相同特征下新目标值的期望误差。</translation>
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
<source>Permutation p = {p}, two-sided: twice the marked share.</source>
<translation>置换检验 p = {p}（双侧，为标出部分占比的两倍）。</translation>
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
<source>Fresh noise</source>
<translation>重抽噪声</translation>
</message>
<message>
<location filename="../../gui/views/samples/options.py" />
<source>Fresh samples</source>
<translation>重新抽样</translation>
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
<location filename="../../gui/views/samples/work.py" />
<source>One fit cannot vary, so all its error counts as bias.</source>
<translation>单个拟合没有方差，其误差全部计为偏差。</translation>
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
<location filename="../../gui/views/step/pager.py" />
<source>Position</source>
<translation>位置</translation>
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
<source>unscaled</source>
<translation>未缩放</translation>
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
<source>The run is at the optimum.</source>
<translation>训练已到达最优解。</translation>
</message>
<message>
<location filename="../../gui/views/summary/view.py" />
<source>The run is very close to the optimum.</source>
<translation>训练已非常接近最优解。</translation>
</message>
<message>
<location filename="../../gui/views/summary/view.py" />
<source>This epoch's loss is {loss} above the optimum.</source>
<translation>本轮的损失比最优值高 {loss}。</translation>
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
<source>Once the two curves meet, more rows help little.</source>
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
<translation>添加样本点，找出对留出样本预测最好的阶数、正则化强度或学习率。</translation>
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
<source>A point's residual is its vertical distance from the line. The loss is the mean of the squared residuals. If one residual doubles, what happens to that point's loss?</source>
<translation>一个点的残差是它到直线的竖直距离，损失是残差平方的平均值。如果某个残差变为两倍，这个点的损失会怎样？</translation>
</message>
<message>
<location filename="../../resources/lessons/1-least-squares.toml" />
<source>It becomes twice as large</source>
<translation>变为原来的两倍</translation>
</message>
<message>
<location filename="../../resources/lessons/1-least-squares.toml" />
<source>It becomes four times as large</source>
<translation>变为原来的四倍</translation>
</message>
<message>
<location filename="../../resources/lessons/1-least-squares.toml" />
<source>That depends on its side of the line</source>
<translation>要看它在直线的哪一侧</translation>
</message>
<message>
<location filename="../../resources/lessons/1-least-squares.toml" />
<source>That would be so if we added up the distances. We add up their squares.</source>
<translation>如果加的是距离本身，确实如此；但我们加的是距离的平方。</translation>
</message>
<message>
<location filename="../../resources/lessons/1-least-squares.toml" />
<source>A square has no sign: 2 above the line and 2 below it both cost 4.</source>
<translation>平方没有正负：比直线高 2 和低 2，损失都是 4。</translation>
</message>
<message>
<location filename="../../resources/lessons/1-least-squares.toml" />
<source>Press Show me to draw the squares. Compare the points at x = 4 and x = 1, whose residuals are −1 and −2.</source>
<translation>按“看结果”画出正方形。比较 x = 4 和 x = 1 处的两个点，它们的残差分别是 −1 和 −2。</translation>
</message>
<message>
<location filename="../../resources/lessons/1-least-squares.toml" />
<source>Each point's loss is the area of its square. Twice the side gives four times the area, so one large residual costs more than several small ones.</source>
<translation>每个点的损失就是它的正方形的面积。边长加倍，面积变为四倍，所以一个大残差比几个小残差代价更高。</translation>
</message>
<message>
<location filename="../../resources/lessons/1-least-squares.toml" />
<source>Drag the line by its ends or its middle, and make the squares small. The map on the right shows the loss of every possible line, with yours as a dot.</source>
<translation>拖动直线的两端或中间，让正方形尽量小。右边的等高线图给出每一条可能的直线的损失，圆点就是你的直线。</translation>
</message>
<message>
<location filename="../../resources/lessons/1-least-squares.toml" />
<source>You changed two numbers, the slope and the intercept, to lower a third, the loss. That is all that training does.</source>
<translation>你调整了斜率和截距这两个数，来降低第三个数：损失。训练做的正是这件事。</translation>
</message>
<message>
<location filename="../../resources/lessons/1-least-squares.toml" />
<source>Your line stays on the canvas. The machine starts from the flat line and knows only which way is downhill. Can a line drawn by hand beat the one where it ends?</source>
<translation>你的直线留在画布上。机器从水平线出发，只知道哪边是下坡。手画的直线能胜过它最终得到的直线吗？</translation>
</message>
<message>
<location filename="../../resources/lessons/1-least-squares.toml" />
<source>Yes, if it hits more points</source>
<translation>能，只要穿过更多的点</translation>
</message>
<message>
<location filename="../../resources/lessons/1-least-squares.toml" />
<source>Yes, if the machine gets stuck</source>
<translation>能，机器可能中途卡住</translation>
</message>
<message>
<location filename="../../resources/lessons/1-least-squares.toml" />
<source>No, it can tie at best</source>
<translation>不能，最多打平</translation>
</message>
<message>
<location filename="../../resources/lessons/1-least-squares.toml" />
<source>Hitting a point earns nothing extra. The best line here hits none.</source>
<translation>穿过某个点并没有额外的好处。这里的最佳直线一个点也没有穿过。</translation>
</message>
<message>
<location filename="../../resources/lessons/1-least-squares.toml" />
<source>This loss has no second dip to get stuck in.</source>
<translation>这个损失没有第二个低谷，不会卡住。</translation>
</message>
<message>
<location filename="../../resources/lessons/1-least-squares.toml" />
<source>Press Space and see at which epoch the machine passes you. An epoch is one look at all the points.</source>
<translation>按空格键，看机器在第几轮超过你。一轮就是把所有点看一遍。</translation>
</message>
<message>
<location filename="../../resources/lessons/1-least-squares.toml" />
<source>The loss is a bowl with one lowest point, and going downhill ends there. For these points the least possible loss is 0.67.</source>
<translation>损失像一只碗，只有一个最低点，一直下坡就会到达那里。对这些点来说，损失最小是 0.67。</translation>
</message>
<message>
<location filename="../../resources/lessons/1-least-squares.toml" />
<source>The mean of x is 5 and the mean of y is 5, but the point at x = 5 lies at 5.5. Where will the fitted line be at x = 5?</source>
<translation>x 的均值是 5，y 的均值也是 5，但 x = 5 处的点在 5.5。拟合直线在 x = 5 处会是多少？</translation>
</message>
<message>
<location filename="../../resources/lessons/1-least-squares.toml" />
<source>At 5, the mean of y</source>
<translation>是 5，即 y 的均值</translation>
</message>
<message>
<location filename="../../resources/lessons/1-least-squares.toml" />
<source>At 5.5, on the point</source>
<translation>是 5.5，穿过那个点</translation>
</message>
<message>
<location filename="../../resources/lessons/1-least-squares.toml" />
<source>It depends on the start</source>
<translation>取决于起点</translation>
</message>
<message>
<location filename="../../resources/lessons/1-least-squares.toml" />
<source>The line answers to all nine points, not only to the nearest.</source>
<translation>直线由全部九个点共同决定，而不只是最近的那个。</translation>
</message>
<message>
<location filename="../../resources/lessons/1-least-squares.toml" />
<source>Every start ends at the same lowest point of the bowl.</source>
<translation>无论从哪里出发，都会到达碗的同一个最低点。</translation>
</message>
<message>
<location filename="../../resources/lessons/1-least-squares.toml" />
<source>Press Space, then hold the mouse over x = 5 and read the prediction.</source>
<translation>按空格键，然后把鼠标停在 x = 5 处，读出预测值。</translation>
</message>
<message>
<location filename="../../resources/lessons/1-least-squares.toml" />
<source>A least-squares line with an intercept always passes through the two means, because its residuals add up to zero.</source>
<translation>带截距的最小二乘直线总是经过均值点，因为它的残差之和为零。</translation>
</message>
<message>
<location filename="../../resources/lessons/1-least-squares.toml" />
<source>A residual is a point's vertical distance from the line. The loss is the mean of the squared residuals, so large ones count most. One line has the least loss, and it passes through the means of x and y.</source>
<translation>残差是点到直线的竖直距离。损失是残差平方的平均值，所以大的残差影响最大。损失最小的直线只有一条，它经过 x 和 y 的均值点。</translation>
</message>
<message>
<location filename="../../resources/lessons/10-three-classes.toml" />
<source>Three classes</source>
<translation>三个类别</translation>
</message>
<message>
<location filename="../../resources/lessons/10-three-classes.toml" />
<source>These are the bills of three species of penguin. Each species gets a linear score z, and softmax turns the scores into probabilities. How will the plane be divided?</source>
<translation>这是三种企鹅的喙的数据。每个物种各有一个线性得分 z，softmax 把得分变成概率。平面会被怎样划分？</translation>
</message>
<message>
<location filename="../../resources/lessons/10-three-classes.toml" />
<source>Into three parallel stripes</source>
<translation>分成三条平行的带</translation>
</message>
<message>
<location filename="../../resources/lessons/10-three-classes.toml" />
<source>Into three wedges that meet</source>
<translation>分成交于一点的三个扇区</translation>
</message>
<message>
<location filename="../../resources/lessons/10-three-classes.toml" />
<source>Into three ovals, with gaps</source>
<translation>分成三个椭圆，中间有空隙</translation>
</message>
<message>
<location filename="../../resources/lessons/10-three-classes.toml" />
<source>That would be one score with two thresholds. Here each class has its own direction.</source>
<translation>那是一个得分配两个阈值的情形。这里每个类别都有自己的方向。</translation>
</message>
<message>
<location filename="../../resources/lessons/10-three-classes.toml" />
<source>Everywhere some score is the highest, so there are no gaps, even far from the data.</source>
<translation>任何地方都有一个得分最高，所以没有空隙，即使远离数据也是如此。</translation>
</message>
<message>
<location filename="../../resources/lessons/10-three-classes.toml" />
<source>Press Space.</source>
<translation>按空格键。</translation>
</message>
<message>
<location filename="../../resources/lessons/10-three-classes.toml" />
<source>The highest score wins. Two linear scores tie along a straight line, so every boundary is straight.</source>
<translation>得分最高的类别胜出。两个线性得分相等的地方是一条直线，所以每条边界都是直的。</translation>
</message>
<message>
<location filename="../../resources/lessons/10-three-classes.toml" />
<source>Think of a penguin at the very point where the three boundaries meet. What probability does the model give to its being a Gentoo?</source>
<translation>设想一只企鹅恰好位于三条边界的交点。模型认为它是 Gentoo（巴布亚企鹅）的概率是多少？</translation>
</message>
<message>
<location filename="../../resources/lessons/10-three-classes.toml" />
<source>All three scores tie there, and the probabilities add up to 1, so each is 1/3. Close by, a species wins with well under 0.5: try 41.3 and 16.1 in Predict.</source>
<translation>在那里三个得分相等，而概率之和为 1，所以各是 1/3。在它附近，一个物种的概率远不到 0.5 也能胜出：在“预测”中输入 41.3 和 16.1 试试。</translation>
</message>
<message>
<location filename="../../resources/lessons/10-three-classes.toml" />
<source>Drop the bill's depth, and keep only its length. Accuracy falls from 96% to 76%. Where will the new mistakes be?</source>
<translation>去掉喙的厚度，只保留长度，准确率会从 96% 降到 76%。新增的错误会出现在哪里？</translation>
</message>
<message>
<location filename="../../resources/lessons/10-three-classes.toml" />
<source>Spread evenly over the species</source>
<translation>均匀分布在三个物种上</translation>
</message>
<message>
<location filename="../../resources/lessons/10-three-classes.toml" />
<source>Mostly Gentoos taken for Chinstraps</source>
<translation>多是把 Gentoo 当成 Chinstrap</translation>
</message>
<message>
<location filename="../../resources/lessons/10-three-classes.toml" />
<source>Mostly Chinstraps taken for Gentoos</source>
<translation>多是把 Chinstrap 当成 Gentoo</translation>
</message>
<message>
<location filename="../../resources/lessons/10-three-classes.toml" />
<source>One accuracy can hide very different classes. Adelie bills are short, and stay easy.</source>
<translation>一个总的准确率会掩盖类别之间的差别。Adelie 的喙很短，仍然容易识别。</translation>
</message>
<message>
<location filename="../../resources/lessons/10-three-classes.toml" />
<source>These two do overlap, but in doubt the model picks the commoner, Gentoo.</source>
<translation>这两种确实重叠，但拿不准时模型会选更常见的 Gentoo。</translation>
</message>
<message>
<location filename="../../resources/lessons/10-three-classes.toml" />
<source>Delete “+ bill_depth_mm” from the formula below, and press Enter.</source>
<translation>从下面的公式中删去“+ bill_depth_mm”，然后按回车键。</translation>
</message>
<message>
<location filename="../../resources/lessons/10-three-classes.toml" />
<source>Their bills are about equally long, and Gentoos are nearly twice as common. So 60 of the 68 Chinstraps are called Gentoo.</source>
<translation>两者的喙差不多长，而 Gentoo 的数量接近两倍。所以 68 只 Chinstrap 中有 60 只被判为 Gentoo。</translation>
</message>
<message>
<location filename="../../resources/lessons/10-three-classes.toml" />
<source>Flipper length alone mixes up another pair. Add one feature that tells them apart: body_mass_g, bill_depth_mm or bill_length_mm. Type + and its name in the formula.</source>
<translation>只用鳍肢长度会混淆另外两个物种。请加入一个能区分它们的特征：body_mass_g（体重）、bill_depth_mm（喙厚）或 bill_length_mm（喙长）。在公式后输入 + 和它的名称。</translation>
</message>
<message>
<location filename="../../resources/lessons/10-three-classes.toml" />
<source>Bill length separates Adelie from Chinstrap. Body mass mostly repeats what the flippers say. A feature helps when it adds something new.</source>
<translation>喙长能区分 Adelie 和 Chinstrap，体重则基本上重复了鳍肢长度的信息。特征只有带来新信息才有用。</translation>
</message>
<message>
<location filename="../../resources/lessons/10-three-classes.toml" />
<source>With several classes, each gets its own score, and softmax turns the scores into probabilities that add up to 1. The highest wins, even below 0.5. The confusion matrix shows which classes are mixed up.</source>
<translation>有多个类别时，每个类别各有一个得分，softmax 把这些得分变成总和为 1 的概率。概率最高的类别胜出，即使它不到 0.5。混淆矩阵显示哪些类别容易混淆。</translation>
</message>
<message>
<location filename="../../resources/lessons/11-outliers.toml" />
<source>Outliers</source>
<translation>离群点</translation>
</message>
<message>
<location filename="../../resources/lessons/11-outliers.toml" />
<source>Of these 36 points, 33 follow this line of slope 0.7, and three lie far below. Training starts here. What slope will squared error end with?</source>
<translation>这 36 个点中有 33 个沿着这条斜率为 0.7 的直线，另外三个远在下方。训练从这里开始，平方误差最终会得到多大的斜率？</translation>
</message>
<message>
<location filename="../../resources/lessons/11-outliers.toml" />
<source>About 0.4: the three pull hard</source>
<translation>约 0.4：三个点的拉力很大</translation>
</message>
<message>
<location filename="../../resources/lessons/11-outliers.toml" />
<source>About 0.65: they are only 3 of 36</source>
<translation>约 0.65：它们只占 36 个中的 3 个</translation>
</message>
<message>
<location filename="../../resources/lessons/11-outliers.toml" />
<source>Still 0.7: the majority wins</source>
<translation>仍是 0.7：少数服从多数</translation>
</message>
<message>
<location filename="../../resources/lessons/11-outliers.toml" />
<source>Points do not get one vote each. A far point pulls harder than a near one.</source>
<translation>并不是每个点一票。远处的点比近处的点拉力更大。</translation>
</message>
<message>
<location filename="../../resources/lessons/11-outliers.toml" />
<source>Least squares ignores no point. It gives the far ones the most say.</source>
<translation>最小二乘不会忽略任何点，而且最看重远处的点。</translation>
</message>
<message>
<location filename="../../resources/lessons/11-outliers.toml" />
<source>Press Space. Then drag one of the three, and see the line follow.</source>
<translation>按空格键，然后拖动三个点中的一个，看直线如何跟随。</translation>
</message>
<message>
<location filename="../../resources/lessons/11-outliers.toml" />
<source>A point pulls in proportion to its residual. The three squares are more than half of the loss.</source>
<translation>一个点的拉力与它的残差成正比。这三个正方形占了损失的一半以上。</translation>
</message>
<message>
<location filename="../../resources/lessons/11-outliers.toml" />
<source>The Huber loss squares small residuals, but counts large ones only by their length. With it, what happens if you drag an outlier even further down?</source>
<translation>Huber 损失对小残差取平方，对大残差只按长度计算。使用它时，如果把一个离群点再往下拖，会怎样？</translation>
</message>
<message>
<location filename="../../resources/lessons/11-outliers.toml" />
<source>The line follows, but less</source>
<translation>直线会跟随，只是幅度小些</translation>
</message>
<message>
<location filename="../../resources/lessons/11-outliers.toml" />
<source>The line stays where it is</source>
<translation>直线完全不会移动</translation>
</message>
<message>
<location filename="../../resources/lessons/11-outliers.toml" />
<source>The line springs back up</source>
<translation>直线会弹回上方</translation>
</message>
<message>
<location filename="../../resources/lessons/11-outliers.toml" />
<source>The loss still grows, but its slope does not, and the slope is the pull.</source>
<translation>损失仍在增大，但它的斜率不再增大，而拉力正是斜率。</translation>
</message>
<message>
<location filename="../../resources/lessons/11-outliers.toml" />
<source>Huber never drops a point. It only limits its pull.</source>
<translation>Huber 损失不会丢弃任何点，只是限制它的拉力。</translation>
</message>
<message>
<location filename="../../resources/lessons/11-outliers.toml" />
<source>Squared error</source>
<translation>平方误差</translation>
</message>
<message>
<location filename="../../resources/lessons/11-outliers.toml" />
<source>Choose Huber as the loss. Then drag an outlier straight down.</source>
<translation>把损失选为 Huber，然后把一个离群点竖直向下拖。</translation>
</message>
<message>
<location filename="../../resources/lessons/11-outliers.toml" />
<source>Past a certain residual, a point pulls no harder however far it goes. The slope is 0.65, close to that of the 33.</source>
<translation>残差超过一定大小后，点再远拉力也不会增加。斜率是 0.65，与那 33 个点的斜率很接近。</translation>
</message>
<message>
<location filename="../../resources/lessons/11-outliers.toml" />
<source>The lone point on the right has a residual of 0. If you move it down by 2, how far does the line move there?</source>
<translation>右边那个孤立的点残差为 0。如果把它下移 2，直线在那里会移动多少？</translation>
</message>
<message>
<location filename="../../resources/lessons/11-outliers.toml" />
<source>Not at all: it is no outlier</source>
<translation>不动：它不是离群点</translation>
</message>
<message>
<location filename="../../resources/lessons/11-outliers.toml" />
<source>By 2/11: it is one of eleven</source>
<translation>移动 2/11：它是十一个点之一</translation>
</message>
<message>
<location filename="../../resources/lessons/11-outliers.toml" />
<source>By 2: the line follows it fully</source>
<translation>移动 2：直线完全跟着它</translation>
</message>
<message>
<location filename="../../resources/lessons/11-outliers.toml" />
<source>Its residual is 0 because the line goes wherever it goes.</source>
<translation>它的残差为 0，正是因为它到哪里直线就跟到哪里。</translation>
</message>
<message>
<location filename="../../resources/lessons/11-outliers.toml" />
<source>That holds for a point at the mean of x. This one is far from it.</source>
<translation>位于 x 均值处的点才是这样，而这个点离均值很远。</translation>
</message>
<message>
<location filename="../../resources/lessons/11-outliers.toml" />
<source>Drag the lone point down and up.</source>
<translation>上下拖动那个孤立的点。</translation>
</message>
<message>
<location filename="../../resources/lessons/11-outliers.toml" />
<source>A point far from the others in x has leverage: here it sets the slope alone. A small residual does not prove that a point is harmless.</source>
<translation>x 方向上远离其他点的点杠杆值很高：在这里，斜率由它独自决定。残差小并不能证明一个点无害。</translation>
</message>
<message>
<location filename="../../resources/lessons/11-outliers.toml" />
<source>Move one point so that the slope turns negative. The plot on the right shows which has the most leverage.</source>
<translation>只移动一个点，让斜率变为负数。右边的图显示哪个点的杠杆值最高。</translation>
</message>
<message>
<location filename="../../resources/lessons/11-outliers.toml" />
<source>One point of eight has reversed the conclusion. Before you trust a slope, look at the picture, and check whether a single point holds it up.</source>
<translation>八个点中的一个就推翻了结论。在相信一个斜率之前，先看看图，检查它是不是只靠一个点撑着。</translation>
</message>
<message>
<location filename="../../resources/lessons/11-outliers.toml" />
<source>Squared error lets a few far points pull the whole line, and the Huber loss limits their pull. A point far out in x has leverage, and can steer the line while its own residual stays small.</source>
<translation>平方误差会让少数远处的点拉动整条直线，Huber 损失则限制了它们的拉力。x 方向上远离其他点的点杠杆值很高，它能左右直线，自己的残差却很小。</translation>
</message>
<message>
<location filename="../../resources/lessons/12-confounding.toml" />
<source>Several features and confounding</source>
<translation>多个特征与混杂</translation>
</message>
<message>
<location filename="../../resources/lessons/12-confounding.toml" />
<source>These 150 houses are made up, with prices in thousands. By the estimates in the Summary, how many thousand does one more bedroom add?</source>
<translation>这 150 套房屋是虚构的，价格以千元为单位。根据“模型摘要”中的估计值，卧室（bedrooms）多一间的房屋贵多少千元？</translation>
</message>
<message>
<location filename="../../resources/lessons/12-confounding.toml" />
<source>About 90 thousand. So could you earn that by dividing a room with a wall?</source>
<translation>大约 90 千元。那么，砌一堵墙把房间一分为二，就能赚到这笔钱吗？</translation>
</message>
<message>
<location filename="../../resources/lessons/12-confounding.toml" />
<source>Add the house's size to the model. What happens to the weight of bedrooms?</source>
<translation>把房屋的面积（size）加入模型。卧室数的权重会怎样？</translation>
</message>
<message>
<location filename="../../resources/lessons/12-confounding.toml" />
<source>It stays at about 90</source>
<translation>保持在 90 左右</translation>
</message>
<message>
<location filename="../../resources/lessons/12-confounding.toml" />
<source>It halves, as the two share</source>
<translation>减半，两个特征平分</translation>
</message>
<message>
<location filename="../../resources/lessons/12-confounding.toml" />
<source>It falls to about 0</source>
<translation>一下子降到 0 左右</translation>
</message>
<message>
<location filename="../../resources/lessons/12-confounding.toml" />
<source>It would if size and bedrooms were uncorrelated. But larger houses have more bedrooms.</source>
<translation>如果面积与卧室数不相关，确实如此。但房子越大，卧室越多。</translation>
</message>
<message>
<location filename="../../resources/lessons/12-confounding.toml" />
<source>Features do not share equally. Each gets what it adds to the other.</source>
<translation>特征之间不会平分。每个特征得到的是它在另一个之外多提供的部分。</translation>
</message>
<message>
<location filename="../../resources/lessons/12-confounding.toml" />
<source>Add “+ size” to the formula below, and press Enter.</source>
<translation>在下面的公式后加上“+ size”，然后按回车键。</translation>
</message>
<message>
<location filename="../../resources/lessons/12-confounding.toml" />
<source>The weight now compares houses of the same size, and among those a bedroom adds nothing. Size was a confounder: it drives both bedrooms and price.</source>
<translation>现在这个权重比较的是面积相同的房屋，在它们之间，多一间卧室并不更贵。面积是混杂变量：它同时影响卧室数和价格。</translation>
</message>
<message>
<location filename="../../resources/lessons/12-confounding.toml" />
<source>At equal size, each year of age adds 2.9 thousand, with a tiny p-value. But the old houses are mostly in the city. Can adding the district change that weight?</source>
<translation>面积相同时，房龄（age）每多一年价格高 2.9 千元，p 值极小。但老房子大多在城区。加入地段（district）会改变这个权重吗？</translation>
</message>
<message>
<location filename="../../resources/lessons/12-confounding.toml" />
<source>Yes, it can even turn negative</source>
<translation>会，甚至可能变成负数</translation>
</message>
<message>
<location filename="../../resources/lessons/12-confounding.toml" />
<source>It can shrink, but only to 0</source>
<translation>可能变小，但最多到 0</translation>
</message>
<message>
<location filename="../../resources/lessons/12-confounding.toml" />
<source>Hardly, with such a tiny p-value</source>
<translation>几乎不会，因为 p 值极小</translation>
</message>
<message>
<location filename="../../resources/lessons/12-confounding.toml" />
<source>A confounder can outweigh a real effect that goes the other way.</source>
<translation>混杂的影响可以盖过一个方向相反的真实效应。</translation>
</message>
<message>
<location filename="../../resources/lessons/12-confounding.toml" />
<source>A p-value speaks of chance. It knows nothing of features that were left out.</source>
<translation>p 值只涉及随机性，对被遗漏的特征一无所知。</translation>
</message>
<message>
<location filename="../../resources/lessons/12-confounding.toml" />
<source>Add “+ district” to the formula, and press Enter.</source>
<translation>在公式后加上“+ district”，然后按回车键。</translation>
</message>
<message>
<location filename="../../resources/lessons/12-confounding.toml" />
<source>Within each district, a year takes 1.5 thousand off. Age only looked good because it stood for the city. Such a reversal is called Simpson's paradox.</source>
<translation>在同一地段内，房龄每多一年价格低 1.5 千元。房龄显得有利，只是因为它代表了城区。这种反转叫作辛普森悖论。</translation>
</message>
<message>
<location filename="../../resources/lessons/12-confounding.toml" />
<source>We made these prices without using bedrooms at all. What will adding bedrooms do to R² on the training rows?</source>
<translation>我们生成这些价格时完全没有用到卧室数。加入卧室数后，训练集上的 R² 会怎样？</translation>
</message>
<message>
<location filename="../../resources/lessons/12-confounding.toml" />
<source>Lower it, by adding noise</source>
<translation>下降，因为引入了噪声</translation>
</message>
<message>
<location filename="../../resources/lessons/12-confounding.toml" />
<source>Raise it very slightly</source>
<translation>略微上升</translation>
</message>
<message>
<location filename="../../resources/lessons/12-confounding.toml" />
<source>Leave it exactly the same</source>
<translation>完全不变</translation>
</message>
<message>
<location filename="../../resources/lessons/12-confounding.toml" />
<source>The fit could give it a weight of 0, so it can never do worse on these rows.</source>
<translation>模型总可以把它的权重设为 0，所以在这些样本上绝不会变差。</translation>
</message>
<message>
<location filename="../../resources/lessons/12-confounding.toml" />
<source>By chance, any column matches a little of the noise.</source>
<translation>任何一列都会碰巧与一小部分噪声吻合。</translation>
</message>
<message>
<location filename="../../resources/lessons/12-confounding.toml" />
<source>Add “+ bedrooms” to the formula, and watch the last digits of R².</source>
<translation>在公式后加上“+ bedrooms”，观察 R² 的最后几位。</translation>
</message>
<message>
<location filename="../../resources/lessons/12-confounding.toml" />
<source>Training R² never falls when a feature is added, so a rise proves nothing. Adjusted R² charges for each weight, and here it falls.</source>
<translation>加入特征后训练集的 R² 从不下降，所以它上升说明不了什么。调整 R² 会为每个权重扣分，在这里它下降了。</translation>
</message>
<message>
<location filename="../../resources/lessons/12-confounding.toml" />
<source>A weight compares rows that are alike in the model's other features. So it can shrink or change sign when a feature is added. A confounder that is left out lends its effect to the features that go with it.</source>
<translation>权重比较的是在模型其他特征上都相同的样本，所以加入新特征后它可能变小，甚至变号。被遗漏的混杂变量，会把自己的影响算到与它相关的特征头上。</translation>
</message>
<message>
<location filename="../../resources/lessons/13-categories.toml" />
<source>Categories and interactions</source>
<translation>分类变量与交互作用</translation>
</message>
<message>
<location filename="../../resources/lessons/13-categories.toml" />
<source>The district is a category: city, suburb or village. It enters the model as indicators, columns of 0 and 1. What will the fit look like with it?</source>
<translation>地段（district）是分类变量：city（城区）、suburb（郊区）或 village（乡村）。它以指示变量（只取 0 和 1 的列）的形式进入模型。加入后拟合会是什么样子？</translation>
</message>
<message>
<location filename="../../resources/lessons/13-categories.toml" />
<source>Three lines, each with its own slope</source>
<translation>三条斜率各不相同的直线</translation>
</message>
<message>
<location filename="../../resources/lessons/13-categories.toml" />
<source>One line, but a steeper one</source>
<translation>仍是一条直线，但更陡</translation>
</message>
<message>
<location filename="../../resources/lessons/13-categories.toml" />
<source>Three lines with the same slope</source>
<translation>三条斜率完全相同的直线</translation>
</message>
<message>
<location filename="../../resources/lessons/13-categories.toml" />
<source>There is still only one weight for size, which all districts share.</source>
<translation>面积仍然只有一个权重，三个地段共用它。</translation>
</message>
<message>
<location filename="../../resources/lessons/13-categories.toml" />
<source>Houses of one size now get three predictions, so one line cannot show them.</source>
<translation>同样面积的房屋现在有三个预测值，一条直线表示不了。</translation>
</message>
<message>
<location filename="../../resources/lessons/13-categories.toml" />
<source>Add “+ district” to the formula below, and press Enter.</source>
<translation>在下面的公式后加上“+ district”，然后按回车键。</translation>
</message>
<message>
<location filename="../../resources/lessons/13-categories.toml" />
<source>An indicator adds a fixed amount, so it shifts the line. Three levels need only two indicators: the city is the reference, and uses the intercept.</source>
<translation>指示变量加上的是一个固定的量，所以它只平移直线。三个水平只需要两个指示变量：城区是参照水平，直接使用截距。</translation>
</message>
<message>
<location filename="../../resources/lessons/13-categories.toml" />
<source>Each district's weight is its difference from the city. How many thousand more does a house cost in the suburb than one of the same size in the village?</source>
<translation>每个地段的权重是它与城区的差。郊区的房屋比同样面积的乡村房屋贵多少千元？</translation>
</message>
<message>
<location filename="../../resources/lessons/13-categories.toml" />
<source>The suburb is 155 below the city and the village 283 below, so they are 128 apart. Another reference would change the weights, but no prediction.</source>
<translation>郊区比城区低 155，乡村比城区低 283，所以两者相差 128。换一个参照水平会改变权重，但不会改变任何预测值。</translation>
</message>
<message>
<location filename="../../resources/lessons/13-categories.toml" />
<source>size * district adds the products of size with each indicator. This is an interaction. What can the model say with it that it could not before?</source>
<translation>size * district 会加入面积与每个指示变量的乘积，这叫交互项。有了它，模型能表达哪种原来表达不了的情况？</translation>
</message>
<message>
<location filename="../../resources/lessons/13-categories.toml" />
<source>City houses tend to be larger</source>
<translation>城区的房屋往往更大</translation>
</message>
<message>
<location filename="../../resources/lessons/13-categories.toml" />
<source>Extra space costs more in the city</source>
<translation>在城区增加面积花钱更多</translation>
</message>
<message>
<location filename="../../resources/lessons/13-categories.toml" />
<source>Both size and district affect the price</source>
<translation>面积和地段都影响价格</translation>
</message>
<message>
<location filename="../../resources/lessons/13-categories.toml" />
<source>That is a correlation between features. An interaction is about their effect on the price.</source>
<translation>那是特征之间的相关。交互作用说的是它们对价格的影响。</translation>
</message>
<message>
<location filename="../../resources/lessons/13-categories.toml" />
<source>The parallel lines say that already.</source>
<translation>平行的直线已经表达了这一点。</translation>
</message>
<message>
<location filename="../../resources/lessons/13-categories.toml" />
<source>Change the + in the formula to *, and press Enter.</source>
<translation>把公式中的 + 改成 *，然后按回车键。</translation>
</message>
<message>
<location filename="../../resources/lessons/13-categories.toml" />
<source>The lines fan out: the effect of size now depends on the district. R² rises from 0.89 to 0.92.</source>
<translation>三条直线呈扇形散开：面积的影响现在取决于地段。R² 从 0.89 升到 0.92。</translation>
</message>
<message>
<location filename="../../resources/lessons/13-categories.toml" />
<source>With the interaction, the weight of size is the slope in the city alone. From the estimates, what does a square metre add in the village?</source>
<translation>有了交互项，size 的权重只是城区的斜率。根据估计值，在乡村每多一平方米，价格增加多少？</translation>
</message>
<message>
<location filename="../../resources/lessons/13-categories.toml" />
<source>3.76 − 2.09 = 1.67 thousand. The weight of a product is a difference between slopes, not a slope.</source>
<translation>3.76 − 2.09 = 1.67 千元。乘积项的权重是斜率之差，而不是斜率本身。</translation>
</message>
<message>
<location filename="../../resources/lessons/13-categories.toml" />
<source>A category adds an indicator for each level but the reference, and its weights are differences from that level. Alone it shifts the line. An interaction also lets the slope differ from level to level.</source>
<translation>分类变量为参照水平以外的每个水平各加一个指示变量，它们的权重是与参照水平的差。单独加入时它只平移直线；加入交互项后，各水平的斜率也可以不同。</translation>
</message>
<message>
<location filename="../../resources/lessons/14-logarithms.toml" />
<source>Log transforms</source>
<translation>对数变换</translation>
</message>
<message>
<location filename="../../resources/lessons/14-logarithms.toml" />
<source>The residuals form a funnel: the higher the price, the larger the error. What will they do if we predict log(price)?</source>
<translation>残差呈漏斗形：房子越贵，误差越大。如果改为预测 log(price)，残差会怎样？</translation>
</message>
<message>
<location filename="../../resources/lessons/14-logarithms.toml" />
<source>Spread about equally all along</source>
<translation>各处的散布大致均匀</translation>
</message>
<message>
<location filename="../../resources/lessons/14-logarithms.toml" />
<source>Keep the funnel, only smaller</source>
<translation>仍是漏斗形，只是变小</translation>
</message>
<message>
<location filename="../../resources/lessons/14-logarithms.toml" />
<source>Vanish, leaving a perfect fit</source>
<translation>消失，拟合变得完美</translation>
</message>
<message>
<location filename="../../resources/lessons/14-logarithms.toml" />
<source>Dividing by a number would do that. A log shrinks large values more than small ones.</source>
<translation>除以一个常数才会这样。对数对大的值压缩得比小的值更多。</translation>
</message>
<message>
<location filename="../../resources/lessons/14-logarithms.toml" />
<source>The noise is still there. It is only measured in another way.</source>
<translation>噪声依然存在，只是换了一种度量方式。</translation>
</message>
<message>
<location filename="../../resources/lessons/14-logarithms.toml" />
<source>In the formula below, change price to log(price), and press Enter.</source>
<translation>把下面公式中的 price 改为 log(price)，然后按回车键。</translation>
</message>
<message>
<location filename="../../resources/lessons/14-logarithms.toml" />
<source>These errors are percentages. On a log scale, 10% is the same distance for a cheap house as for an expensive one. In prices, the fits are now curves.</source>
<translation>这些误差是按百分比出现的。在对数尺度上，10% 对便宜的房子和贵的房子是同样的距离。换回价格来看，拟合现在是曲线。</translation>
</message>
<message>
<location filename="../../resources/lessons/14-logarithms.toml" />
<source>The weight of size is now 0.0086. What does one more square metre add to the price?</source>
<translation>现在 size 的权重是 0.0086。每多一平方米，价格增加多少？</translation>
</message>
<message>
<location filename="../../resources/lessons/14-logarithms.toml" />
<source>0.0086 thousand</source>
<translation>0.0086 千元</translation>
</message>
<message>
<location filename="../../resources/lessons/14-logarithms.toml" />
<source>About 0.0086%</source>
<translation>约 0.0086%</translation>
</message>
<message>
<location filename="../../resources/lessons/14-logarithms.toml" />
<source>About 0.86%</source>
<translation>约 0.86%</translation>
</message>
<message>
<location filename="../../resources/lessons/14-logarithms.toml" />
<source>It adds that to the log of the price, not to the price.</source>
<translation>这个量是加在价格的对数上的，不是加在价格上。</translation>
</message>
<message>
<location filename="../../resources/lessons/14-logarithms.toml" />
<source>0.0086 is a fraction. Multiply it by 100 for a percentage.</source>
<translation>0.0086 是比例，乘以 100 才是百分数。</translation>
</message>
<message>
<location filename="../../resources/lessons/14-logarithms.toml" />
<source>Press Show me for a logarithmic y axis, where equal percentages are equal steps.</source>
<translation>按“看结果”切换到对数 Y 轴，在它上面相同的百分比对应相同的距离。</translation>
</message>
<message>
<location filename="../../resources/lessons/14-logarithms.toml" />
<source>Adding to a log multiplies the price, here by exp(0.0086) = 1.0086. On the log axis the curves are parallel lines, with no need for an interaction.</source>
<translation>对数增加一个量，相当于价格乘以一个倍数，这里是 exp(0.0086) = 1.0086。在对数轴上曲线成了平行的直线，不再需要交互项。</translation>
</message>
<message>
<location filename="../../resources/lessons/14-logarithms.toml" />
<source>Now size is logged too. Read its weight in the Summary. If a house is twice as large, by what factor is its price multiplied?</source>
<translation>现在面积也取了对数。请在“模型摘要”中读出它的权重。面积变为两倍时，价格变为原来的几倍？</translation>
</message>
<message>
<location filename="../../resources/lessons/14-logarithms.toml" />
<source>The weight is 1.007, and 2 to that power is 2.01. So 1% more size costs 1% more. Economists call such a weight an elasticity.</source>
<translation>权重是 1.007，2 的 1.007 次方是 2.01。也就是说面积大 1%，价格就高 1%。经济学家把这样的权重叫作弹性。</translation>
</message>
<message>
<location filename="../../resources/lessons/14-logarithms.toml" />
<source>The village has a weight of −0.92. How much cheaper is a house there than one of the same size in the city?</source>
<translation>乡村（village）的权重是 −0.92。那里的房屋比同样面积的城区房屋便宜多少？</translation>
</message>
<message>
<location filename="../../resources/lessons/14-logarithms.toml" />
<source>About 8%</source>
<translation>约 8%</translation>
</message>
<message>
<location filename="../../resources/lessons/14-logarithms.toml" />
<source>About 60%</source>
<translation>约 60%</translation>
</message>
<message>
<location filename="../../resources/lessons/14-logarithms.toml" />
<source>About 92%</source>
<translation>约 92%</translation>
</message>
<message>
<location filename="../../resources/lessons/14-logarithms.toml" />
<source>The factor is exp(−0.92), not 0.92.</source>
<translation>倍数是 exp(−0.92)，而不是 0.92。</translation>
</message>
<message>
<location filename="../../resources/lessons/14-logarithms.toml" />
<source>Reading a weight as a percentage works only for small weights.</source>
<translation>只有权重很小时，才能直接把它当作百分比。</translation>
</message>
<message>
<location filename="../../resources/lessons/14-logarithms.toml" />
<source>Press Show me for plain axes, and compare the two fits at a size of 150.</source>
<translation>按“看结果”回到普通坐标轴，比较两条拟合线在面积 150 处的值。</translation>
</message>
<message>
<location filename="../../resources/lessons/14-logarithms.toml" />
<source>exp(−0.92) = 0.40, so the village house costs 40% as much, at every size.</source>
<translation>exp(−0.92) = 0.40，所以无论面积多大，乡村房屋的价格都是城区的 40%。</translation>
</message>
<message>
<location filename="../../resources/lessons/14-logarithms.toml" />
<source>Take the log of a target whose effects and errors come in percentages. A weight w then multiplies the target by exp(w), which is about 100w% more when w is small. With both sides logged, the weight is a power.</source>
<translation>如果影响和误差都是按百分比起作用的，就对目标取对数。这时权重 w 表示目标乘以 exp(w)，w 较小时约等于增加 100w%。两边都取对数时，权重就是幂次。</translation>
</message>
<message>
<location filename="../../resources/lessons/15-standard-errors.toml" />
<source>What a standard error means</source>
<translation>标准误的含义</translation>
</message>
<message>
<location filename="../../resources/lessons/15-standard-errors.toml" />
<source>These 25 points are a line of slope 0.7 plus noise. The Summary gives the fitted slope a standard error of 0.1. What does that measure?</source>
<translation>这 25 个点是斜率为 0.7 的直线加上噪声。“模型摘要”给出拟合斜率的标准误约为 0.1。它衡量的是什么？</translation>
</message>
<message>
<location filename="../../resources/lessons/15-standard-errors.toml" />
<source>How far the points lie from the line</source>
<translation>各点离直线有多远</translation>
</message>
<message>
<location filename="../../resources/lessons/15-standard-errors.toml" />
<source>How the slope varies between samples</source>
<translation>斜率在不同样本间的波动</translation>
</message>
<message>
<location filename="../../resources/lessons/15-standard-errors.toml" />
<source>How far this slope is from the true 0.7</source>
<translation>这个斜率离真值 0.7 有多远</translation>
</message>
<message>
<location filename="../../resources/lessons/15-standard-errors.toml" />
<source>That is the residual standard error, which is over ten times as large.</source>
<translation>那是残差标准误，它要大十倍以上。</translation>
</message>
<message>
<location filename="../../resources/lessons/15-standard-errors.toml" />
<source>The Summary does not know the truth. It gives the usual size of the error, not this one.</source>
<translation>模型摘要并不知道真值。它给出的是误差通常有多大，而不是这一次的误差。</translation>
</message>
<message>
<location filename="../../resources/lessons/15-standard-errors.toml" />
<source>Press Show me to draw 200 fresh samples, and fit a line to each.</source>
<translation>按“看结果”重新抽取 200 份样本，各拟合一条直线。</translation>
</message>
<message>
<location filename="../../resources/lessons/15-standard-errors.toml" />
<source>The 200 slopes scatter around 0.7, with a standard deviation of about 0.1. The standard error estimates that from your one sample.</source>
<translation>这 200 个斜率散布在 0.7 周围，标准差约为 0.1。标准误就是只用你手里的一份样本对它作出的估计。</translation>
</message>
<message>
<location filename="../../resources/lessons/15-standard-errors.toml" />
<source>Only the 25 filled points are fitted. What happens to the slope's standard error if we fit all 100?</source>
<translation>现在只拟合了 25 个实心点。如果拟合全部 100 个点，斜率的标准误会怎样？</translation>
</message>
<message>
<location filename="../../resources/lessons/15-standard-errors.toml" />
<source>It falls to about a half</source>
<translation>降到原来的一半左右</translation>
</message>
<message>
<location filename="../../resources/lessons/15-standard-errors.toml" />
<source>It falls to about a quarter</source>
<translation>降到大约四分之一</translation>
</message>
<message>
<location filename="../../resources/lessons/15-standard-errors.toml" />
<source>It stays, as the noise does</source>
<translation>不变，因为噪声没变</translation>
</message>
<message>
<location filename="../../resources/lessons/15-standard-errors.toml" />
<source>The variance does. The standard error is its square root.</source>
<translation>降到四分之一的是方差，标准误是它的平方根。</translation>
</message>
<message>
<location filename="../../resources/lessons/15-standard-errors.toml" />
<source>Each point is as noisy as before, but more of the noise averages out.</source>
<translation>每个点的噪声和原来一样，但更多的噪声被平均掉了。</translation>
</message>
<message>
<location filename="../../resources/lessons/15-standard-errors.toml" />
<source>Drag the test share down to 0, and watch the fan of lines and the figure under the histogram.</source>
<translation>把测试集比例拖到 0，观察那一束直线和直方图下方的数字。</translation>
</message>
<message>
<location filename="../../resources/lessons/15-standard-errors.toml" />
<source>A standard error shrinks with the square root of the number of points. Twice the precision takes four times the data.</source>
<translation>标准误与样本量的平方根成反比。精度要提高一倍，数据就得是四倍。</translation>
</message>
<message>
<location filename="../../resources/lessons/15-standard-errors.toml" />
<source>A 95% confidence interval reaches about two standard errors each way. Suppose that 100 students each draw a sample and compute one. What should we expect?</source>
<translation>95% 置信区间是估计值两侧各约两个标准误的范围。假设 100 名学生各抽一份样本，各算一个区间，结果会怎样？</translation>
</message>
<message>
<location filename="../../resources/lessons/15-standard-errors.toml" />
<source>All contain the true slope</source>
<translation>每个区间都包含真实斜率</translation>
</message>
<message>
<location filename="../../resources/lessons/15-standard-errors.toml" />
<source>Each holds 95% of the points</source>
<translation>每个区间包含 95% 的点</translation>
</message>
<message>
<location filename="../../resources/lessons/15-standard-errors.toml" />
<source>About 5 miss the true slope</source>
<translation>约有 5 个不包含真实斜率</translation>
</message>
<message>
<location filename="../../resources/lessons/15-standard-errors.toml" />
<source>Some samples are unlucky, and nothing in them says so.</source>
<translation>有些样本运气不好，而从样本本身看不出来。</translation>
</message>
<message>
<location filename="../../resources/lessons/15-standard-errors.toml" />
<source>The interval is about the slope, not about the points.</source>
<translation>这个区间说的是斜率，而不是数据点。</translation>
</message>
<message>
<location filename="../../resources/lessons/15-standard-errors.toml" />
<source>Press Show me for the 100 intervals, and count those that miss.</source>
<translation>按“看结果”画出这 100 个区间，数一数有几个没有覆盖真值。</translation>
</message>
<message>
<location filename="../../resources/lessons/15-standard-errors.toml" />
<source>The true slope is fixed, and the intervals move. The 95% is how often the method succeeds in the long run. You never know whether your own interval did.</source>
<translation>真实斜率是固定的，变动的是区间。95% 是这种方法长期的成功率，而你无法知道自己的那个区间是否成功。</translation>
</message>
<message>
<location filename="../../resources/lessons/15-standard-errors.toml" />
<source>In this small, noisy sample the slope's interval includes 0, and its p-value is above 0.05. What can you conclude?</source>
<translation>在这份又小、噪声又大的样本中，斜率的置信区间包含 0，p 值大于 0.05。你能得出什么结论？</translation>
</message>
<message>
<location filename="../../resources/lessons/15-standard-errors.toml" />
<source>x has no effect on y</source>
<translation>x 对 y 没有影响</translation>
</message>
<message>
<location filename="../../resources/lessons/15-standard-errors.toml" />
<source>The data cannot tell</source>
<translation>这些数据还不足以判断</translation>
</message>
<message>
<location filename="../../resources/lessons/15-standard-errors.toml" />
<source>Any effect is small</source>
<translation>即使有影响也很小</translation>
</message>
<message>
<location filename="../../resources/lessons/15-standard-errors.toml" />
<source>The interval holds 0, but it holds large slopes too.</source>
<translation>区间包含 0，但它也包含很大的斜率。</translation>
</message>
<message>
<location filename="../../resources/lessons/15-standard-errors.toml" />
<source>A p-value does not measure size. Look at how far the interval reaches.</source>
<translation>p 值不衡量效应的大小。要看区间延伸到多远。</translation>
</message>
<message>
<location filename="../../resources/lessons/15-standard-errors.toml" />
<source>Press Show me for the true line, and the band of lines that the data allows.</source>
<translation>按“看结果”显示真实的直线，以及数据所允许的直线范围。</translation>
</message>
<message>
<location filename="../../resources/lessons/15-standard-errors.toml" />
<source>The true slope is 0.7, as before. Finding no evidence of an effect is not the same as finding that there is none.</source>
<translation>真实斜率仍然是 0.7。没有找到效应存在的证据，不等于证明了效应不存在。</translation>
</message>
<message>
<location filename="../../resources/lessons/15-standard-errors.toml" />
<source>Another sample would give another estimate. The standard error says how much they vary, and four times the data halves it. A 95% interval comes from a method that catches the true value in 95% of samples.</source>
<translation>换一份样本就会得到另一个估计值。标准误衡量这些估计值的波动大小，数据量变为四倍时它减半。95% 置信区间的含义是：这种方法在 95% 的样本中能覆盖真值。</translation>
</message>
<message>
<location filename="../../resources/lessons/16-overfitting.toml" />
<source>Overfitting and penalties</source>
<translation>过拟合与正则化</translation>
</message>
<message>
<location filename="../../resources/lessons/16-overfitting.toml" />
<source>The model trains on the filled points. The hollow ones are held out for validation. A straight line underfits both kinds. Raise the degree until it follows them.</source>
<translation>模型只用实心点训练，空心点留作验证。直线对两种点都欠拟合。请提高阶数，直到曲线能跟上它们。</translation>
</message>
<message>
<location filename="../../resources/lessons/16-overfitting.toml" />
<source>Degree 3 has the two bends that the data needs. RMSE is the root of the mean squared residual: the size of a typical error.</source>
<translation>3 阶曲线正好有数据所需的两个弯。RMSE 是残差平方的平均值再开方，表示误差通常有多大。</translation>
</message>
<message>
<location filename="../../resources/lessons/16-overfitting.toml" />
<source>If degree 3 is good, is degree 10 better? What will it do to the training and validation errors?</source>
<translation>3 阶不错，10 阶会更好吗？训练误差和验证误差会怎样变化？</translation>
</message>
<message>
<location filename="../../resources/lessons/16-overfitting.toml" />
<source>Lower both of them</source>
<translation>两者都降低</translation>
</message>
<message>
<location filename="../../resources/lessons/16-overfitting.toml" />
<source>Raise both, as the curve goes wild</source>
<translation>两者都升高，因为曲线乱摆</translation>
</message>
<message>
<location filename="../../resources/lessons/16-overfitting.toml" />
<source>Lower training, raise validation</source>
<translation>训练误差降低，验证误差升高</translation>
</message>
<message>
<location filename="../../resources/lessons/16-overfitting.toml" />
<source>The extra bends follow the noise of the filled points, which the hollow ones do not share.</source>
<translation>多出来的弯追随的是实心点的噪声，而空心点的噪声与它们无关。</translation>
</message>
<message>
<location filename="../../resources/lessons/16-overfitting.toml" />
<source>Degree 10 includes every curve of degree 3, so its training error cannot be higher.</source>
<translation>10 阶包含了所有 3 阶曲线，所以训练误差不可能更高。</translation>
</message>
<message>
<location filename="../../resources/lessons/16-overfitting.toml" />
<source>Degree 3</source>
<translation>3 阶</translation>
</message>
<message>
<location filename="../../resources/lessons/16-overfitting.toml" />
<source>Drag the degree up to 10, and watch both rows of Metrics.</source>
<translation>把阶数拖到 10，观察“指标”中的两行。</translation>
</message>
<message>
<location filename="../../resources/lessons/16-overfitting.toml" />
<source>The curve chases the noise in the training points, and pays for it between and beyond them. This is overfitting.</source>
<translation>曲线追逐训练点中的噪声，却在这些点之间和之外付出代价。这就是过拟合。</translation>
</message>
<message>
<location filename="../../resources/lessons/16-overfitting.toml" />
<source>An L2 penalty adds the squared weights to what training minimizes. What will a small one do to the two errors at degree 10?</source>
<translation>L2 正则化把权重的平方加进训练要最小化的目标里。在 10 阶时，轻微的正则化会让两种误差怎样变化？</translation>
</message>
<message>
<location filename="../../resources/lessons/16-overfitting.toml" />
<source>Raise training, lower validation</source>
<translation>训练误差升高，验证误差降低</translation>
</message>
<message>
<location filename="../../resources/lessons/16-overfitting.toml" />
<source>Lower both, as the curve is better</source>
<translation>两者都降低，因为曲线更好了</translation>
</message>
<message>
<location filename="../../resources/lessons/16-overfitting.toml" />
<source>Raise both, as the fit is held back</source>
<translation>两者都升高，因为拟合受到限制</translation>
</message>
<message>
<location filename="../../resources/lessons/16-overfitting.toml" />
<source>The fit without a penalty already had the least possible training error.</source>
<translation>没有正则化时的训练误差已经是最小的了。</translation>
</message>
<message>
<location filename="../../resources/lessons/16-overfitting.toml" />
<source>A strong penalty can do that. A small one holds back mostly the wild bends.</source>
<translation>很强的正则化可能如此，轻微的正则化主要限制的是剧烈的弯曲。</translation>
</message>
<message>
<location filename="../../resources/lessons/16-overfitting.toml" />
<source>No penalty</source>
<translation>无正则化</translation>
</message>
<message>
<location filename="../../resources/lessons/16-overfitting.toml" />
<source>Drag the L2 penalty up to 0.03. Go on to 10 to see too much of it.</source>
<translation>把 L2 正则化拖到 0.03，再拖到 10，看看过强时的样子。</translation>
</message>
<message>
<location filename="../../resources/lessons/16-overfitting.toml" />
<source>Wild bends need huge weights that cancel each other, and the penalty makes them too costly. Too strong a penalty flattens the real shape as well.</source>
<translation>剧烈的弯曲需要很大且相互抵消的权重，正则化让它们代价过高。正则化太强时，真实的形状也会被压平。</translation>
</message>
<message>
<location filename="../../resources/lessons/16-overfitting.toml" />
<source>Degree 10 again, with no penalty. What if it trains on 140 points in place of 14?</source>
<translation>仍然是 10 阶，不加正则化。如果训练点从 14 个增加到 140 个，会怎样？</translation>
</message>
<message>
<location filename="../../resources/lessons/16-overfitting.toml" />
<source>More noise to chase, so it gets wilder</source>
<translation>可追逐的噪声更多，曲线更乱</translation>
</message>
<message>
<location filename="../../resources/lessons/16-overfitting.toml" />
<source>The two errors come close together</source>
<translation>两种误差变得很接近</translation>
</message>
<message>
<location filename="../../resources/lessons/16-overfitting.toml" />
<source>Both errors fall to nearly 0</source>
<translation>两种误差都降到接近 0</translation>
</message>
<message>
<location filename="../../resources/lessons/16-overfitting.toml" />
<source>It still has only 11 weights, and cannot chase 140 points at once.</source>
<translation>它仍然只有 11 个权重，不可能同时追逐 140 个点。</translation>
</message>
<message>
<location filename="../../resources/lessons/16-overfitting.toml" />
<source>No curve can predict the noise, which is 0.7 here.</source>
<translation>任何曲线都预测不了噪声，这里的噪声是 0.7。</translation>
</message>
<message>
<location filename="../../resources/lessons/16-overfitting.toml" />
<source>14 points</source>
<translation>14 个点</translation>
</message>
<message>
<location filename="../../resources/lessons/16-overfitting.toml" />
<source>Drag the validation share down to 0.5.</source>
<translation>把验证集比例拖到 0.5。</translation>
</message>
<message>
<location filename="../../resources/lessons/16-overfitting.toml" />
<source>The training error rises and the validation error falls, both to about 0.7. A model is too flexible only for a given amount of data.</source>
<translation>训练误差上升，验证误差下降，两者都接近 0.7。模型是否过于灵活，是相对于数据量而言的。</translation>
</message>
<message>
<location filename="../../resources/lessons/16-overfitting.toml" />
<source>A flexible model can fit the noise, so judge it on points that it has not seen. Three things help against overfitting: fewer terms, a penalty on the weights, and more data.</source>
<translation>灵活的模型会连噪声一起拟合，所以要用它没见过的点来评价它。对付过拟合有三个办法：减少项数、对权重做正则化、增加数据。</translation>
</message>
<message>
<location filename="../../resources/lessons/17-cross-validation.toml" />
<source>Cross-validation</source>
<translation>交叉验证</translation>
</message>
<message>
<location filename="../../resources/lessons/17-cross-validation.toml" />
<source>One validation set can be lucky. Five-fold cross-validation deals these 40 points into five folds, and fits five times, each time holding out one fold. How many points does each fit train on?</source>
<translation>单独一个验证集可能碰巧偏好或偏差。五折交叉验证把这 40 个点分成五折，拟合五次，每次留出一折。每次拟合用多少个点训练？</translation>
</message>
<message>
<location filename="../../resources/lessons/17-cross-validation.toml" />
<source>Each fit trains on 32 and is scored on the other 8. So every point is scored once, by a fit that never saw it. The mean of the five scores is the cross-validation error.</source>
<translation>每次用 32 个点训练，用其余 8 个点评分。这样每个点都恰好被一个没见过它的拟合评分一次。五次评分的平均值就是交叉验证误差。</translation>
</message>
<message>
<location filename="../../resources/lessons/17-cross-validation.toml" />
<source>Now do that for every degree up to 10. How will the cross-validation error change as the degree rises?</source>
<translation>现在对 10 以内的每个阶数都这样做。随着阶数升高，交叉验证误差会怎样变化？</translation>
</message>
<message>
<location filename="../../resources/lessons/17-cross-validation.toml" />
<source>It keeps falling</source>
<translation>一直下降</translation>
</message>
<message>
<location filename="../../resources/lessons/17-cross-validation.toml" />
<source>It falls, and then stays level</source>
<translation>先下降，然后保持不变</translation>
</message>
<message>
<location filename="../../resources/lessons/17-cross-validation.toml" />
<source>It falls, and then rises</source>
<translation>先下降，然后上升</translation>
</message>
<message>
<location filename="../../resources/lessons/17-cross-validation.toml" />
<source>That is the training error, which would always choose the highest degree.</source>
<translation>那是训练误差，按它来选总会选到最高的阶数。</translation>
</message>
<message>
<location filename="../../resources/lessons/17-cross-validation.toml" />
<source>Needless terms are not harmless. They fit noise, and that hurts on the fold left out.</source>
<translation>多余的项并非无害。它们拟合了噪声，在留出的那一折上就会出错。</translation>
</message>
<message>
<location filename="../../resources/lessons/17-cross-validation.toml" />
<source>Press Show me for the sweep. One fold is lit on the canvas, and Next fold shows the others.</source>
<translation>按“看结果”显示参数扫描。画布上亮起的是其中一折，按“下一折”可以看其他各折。</translation>
</message>
<message>
<location filename="../../resources/lessons/17-cross-validation.toml" />
<source>On the left the model underfits, and both errors are high. On the right it overfits, and they move apart.</source>
<translation>左边是欠拟合，两种误差都很高；右边是过拟合，两种误差越拉越开。</translation>
</message>
<message>
<location filename="../../resources/lessons/17-cross-validation.toml" />
<source>Degree 6 has the least error, but the button in Sweep offers degree 4. The band shows how unsure each error is. Why prefer 4?</source>
<translation>6 阶的误差最小，“参数扫描”中的按钮推荐的却是 4 阶。色带表示每个误差有多不确定。为什么更愿意选 4 阶？</translation>
</message>
<message>
<location filename="../../resources/lessons/17-cross-validation.toml" />
<source>The lead of 6 could be just luck</source>
<translation>6 阶的领先可能只是运气</translation>
</message>
<message>
<location filename="../../resources/lessons/17-cross-validation.toml" />
<source>It has the lower training error</source>
<translation>4 阶的训练误差更小</translation>
</message>
<message>
<location filename="../../resources/lessons/17-cross-validation.toml" />
<source>The true curve must have degree 4</source>
<translation>真实曲线一定是 4 阶多项式</translation>
</message>
<message>
<location filename="../../resources/lessons/17-cross-validation.toml" />
<source>It has the higher one. Training error always favours more terms.</source>
<translation>它的训练误差更大。训练误差总是偏向更多的项。</translation>
</message>
<message>
<location filename="../../resources/lessons/17-cross-validation.toml" />
<source>These points come from a sine. Cross-validation finds what predicts well, not what is true.</source>
<translation>这些点来自正弦曲线。交叉验证找的是预测得好的模型，而不是真实的模型。</translation>
</message>
<message>
<location filename="../../resources/lessons/17-cross-validation.toml" />
<source>The folds disagree by more than degrees 4 and 6 do. So a common rule takes the simplest model within one standard error of the best.</source>
<translation>各折之间的差别比 4 阶与 6 阶的差别还大。所以常用的规则是：在与最佳模型相差不到一个标准误的模型中，选最简单的。</translation>
</message>
<message>
<location filename="../../resources/lessons/17-cross-validation.toml" />
<source>The hollow points are a test set, which the sweep never sees. Choose a degree by clicking in the sweep, and see how it does on them.</source>
<translation>空心点是测试集，参数扫描完全看不到它们。请在参数扫描中单击选择一个阶数，看看它在测试集上的表现。</translation>
</message>
<message>
<location filename="../../resources/lessons/17-cross-validation.toml" />
<source>The winner of many tries was partly lucky, so its own score tends to flatter it. A test set is fair, but only if you look at it once, after choosing.</source>
<translation>多次尝试中的胜出者多少有运气成分，所以它自己的分数往往偏乐观。测试集是公正的，但前提是选定之后只看一次。</translation>
</message>
<message>
<location filename="../../resources/lessons/17-cross-validation.toml" />
<source>Cross-validation holds out each fold in turn and averages the errors, so every point is used for both jobs. Choose the simplest model that is about as good as the best. Keep a test set for the final score.</source>
<translation>交叉验证轮流留出每一折，再对误差取平均，所以每个点既用于训练也用于验证。应选择与最佳模型差不多好的最简单的模型，并留出测试集做最终评价。</translation>
</message>
<message>
<location filename="../../resources/lessons/18-bias-variance.toml" />
<source>These points are the green curve plus noise. Draw the noise afresh 100 times, and fit a straight line each time. What will the lines look like?</source>
<translation>这些点是绿色曲线加上噪声。把噪声重新抽取 100 次，每次拟合一条直线。这些直线会是什么样子？</translation>
</message>
<message>
<location filename="../../resources/lessons/18-bias-variance.toml" />
<source>Far apart, as each fits badly</source>
<translation>彼此相差很大，因为都拟合得差</translation>
</message>
<message>
<location filename="../../resources/lessons/18-bias-variance.toml" />
<source>Alike, and all wrong alike</source>
<translation>彼此相似，错得也相似</translation>
</message>
<message>
<location filename="../../resources/lessons/18-bias-variance.toml" />
<source>Each wrong, but right on average</source>
<translation>各有错误，但平均起来是对的</translation>
</message>
<message>
<location filename="../../resources/lessons/18-bias-variance.toml" />
<source>A bad fit need not be an unsteady one. They all fail in the same way.</source>
<translation>拟合得差不等于不稳定。它们错的方式都一样。</translation>
</message>
<message>
<location filename="../../resources/lessons/18-bias-variance.toml" />
<source>The average of straight lines is a straight line.</source>
<translation>直线的平均仍然是直线。</translation>
</message>
<message>
<location filename="../../resources/lessons/18-bias-variance.toml" />
<source>Press Show me to draw the 100 fits.</source>
<translation>按“看结果”画出这 100 条拟合线。</translation>
</message>
<message>
<location filename="../../resources/lessons/18-bias-variance.toml" />
<source>The gap between the average fit and the truth is the bias. The spread of the fits is the variance. Here bias is high and variance is low.</source>
<translation>平均拟合与真实函数之间的差距是偏差，各次拟合的分散程度是方差。这里偏差大，方差小。</translation>
</message>
<message>
<location filename="../../resources/lessons/18-bias-variance.toml" />
<source>At degree 12, each fit chases its own noise. Where will the average of the 100 fits lie?</source>
<translation>12 阶时，每次拟合都在追逐各自的噪声。这 100 次拟合的平均会在哪里？</translation>
</message>
<message>
<location filename="../../resources/lessons/18-bias-variance.toml" />
<source>Almost on the true curve</source>
<translation>几乎与真实曲线重合</translation>
</message>
<message>
<location filename="../../resources/lessons/18-bias-variance.toml" />
<source>Far off, as each one overfits</source>
<translation>偏得很远，因为每次都过拟合</translation>
</message>
<message>
<location filename="../../resources/lessons/18-bias-variance.toml" />
<source>On the points that are on show</source>
<translation>穿过图中的这些点</translation>
</message>
<message>
<location filename="../../resources/lessons/18-bias-variance.toml" />
<source>Each errs in its own direction, so the errors cancel in the average.</source>
<translation>每次出错的方向不同，平均之后就抵消了。</translation>
</message>
<message>
<location filename="../../resources/lessons/18-bias-variance.toml" />
<source>These are just one sample. The other fits never saw their noise.</source>
<translation>这些点只是一份样本，其他拟合并没有见过它们的噪声。</translation>
</message>
<message>
<location filename="../../resources/lessons/18-bias-variance.toml" />
<source>Drag the degree up to 12, and watch the bias and the variance.</source>
<translation>把阶数拖到 12，观察偏差和方差。</translation>
</message>
<message>
<location filename="../../resources/lessons/18-bias-variance.toml" />
<source>Overfitting is low bias with high variance. That is little comfort, since in practice you have one sample, and so just one of these curves.</source>
<translation>过拟合就是偏差小、方差大。但这算不上安慰：实际中你只有一份样本，也就只能得到其中的一条曲线。</translation>
</message>
<message>
<location filename="../../resources/lessons/18-bias-variance.toml" />
<source>Keep degree 12, and add an L2 penalty. What does it do?</source>
<translation>保持 12 阶，加上 L2 正则化。它会起什么作用？</translation>
</message>
<message>
<location filename="../../resources/lessons/18-bias-variance.toml" />
<source>Lowers both bias and variance</source>
<translation>偏差和方差都减小</translation>
</message>
<message>
<location filename="../../resources/lessons/18-bias-variance.toml" />
<source>Lowers bias, raises variance</source>
<translation>偏差减小，方差增大</translation>
</message>
<message>
<location filename="../../resources/lessons/18-bias-variance.toml" />
<source>Raises bias, lowers variance</source>
<translation>偏差增大，方差减小</translation>
</message>
<message>
<location filename="../../resources/lessons/18-bias-variance.toml" />
<source>It pulls every fit toward a flat line, and the truth is not flat.</source>
<translation>它把每次拟合都拉向水平线，而真实函数并不是平的。</translation>
</message>
<message>
<location filename="../../resources/lessons/18-bias-variance.toml" />
<source>That is what more freedom does. A penalty takes freedom away.</source>
<translation>那是增加自由度的效果，而正则化是在减少自由度。</translation>
</message>
<message>
<location filename="../../resources/lessons/18-bias-variance.toml" />
<source>Drag the L2 penalty slowly up to 0.1.</source>
<translation>把 L2 正则化慢慢拖到 0.1。</translation>
</message>
<message>
<location filename="../../resources/lessons/18-bias-variance.toml" />
<source>The fan narrows, and its middle leaves the truth. A penalty pays only while the variance falls by more than the squared bias rises. At 0.1 it is too strong.</source>
<translation>这束曲线变窄了，但它的中心偏离了真实函数。只有方差的减小超过偏差平方的增加，正则化才划算。0.1 就太强了。</translation>
</message>
<message>
<location filename="../../resources/lessons/18-bias-variance.toml" />
<source>The expected squared error on a new point has three parts. The noise here has standard deviation σ = 0.6. What is the least error that any model could have?</source>
<translation>在新样本上的期望平方误差由三部分组成。这里噪声的标准差 σ = 0.6。任何模型的误差最低能到多少？</translation>
</message>
<message>
<location filename="../../resources/lessons/18-bias-variance.toml" />
<source>Even the true curve misses new points by their noise: 0.6² = 0.36. The sweep shows the other two parts trading places as the degree rises.</source>
<translation>即使是真实曲线，也会因为噪声而偏离新的点：0.6² = 0.36。参数扫描显示，随着阶数升高，另外两部分此消彼长。</translation>
</message>
<message>
<location filename="../../resources/lessons/18-bias-variance.toml" />
<source>Bias is how far the average fit is from the truth. Variance is how much the fit changes from sample to sample. Flexibility lowers the first and raises the second. Noise adds an error that no model removes.</source>
<translation>偏差是平均拟合与真实函数的差距，方差是拟合随样本变化的程度。模型越灵活，偏差越小，方差越大。噪声带来的误差则是任何模型都消除不了的。</translation>
</message>
<message>
<location filename="../../resources/lessons/19-ridge-lasso.toml" />
<source>Ridge against lasso</source>
<translation>岭回归与 Lasso</translation>
</message>
<message>
<location filename="../../resources/lessons/19-ridge-lasso.toml" />
<source>Size and bedrooms are strongly correlated, and size has nearly all the weight. Ridge regression adds an L2 penalty. What will it do to the weight of bedrooms?</source>
<translation>面积（size）和卧室数（bedrooms）高度相关，而权重几乎全在面积上。岭回归加入 L2 正则化。卧室数的权重会怎样？</translation>
</message>
<message>
<location filename="../../resources/lessons/19-ridge-lasso.toml" />
<source>Shrink it, like every weight</source>
<translation>和所有权重一样缩小</translation>
</message>
<message>
<location filename="../../resources/lessons/19-ridge-lasso.toml" />
<source>Make it larger than it was</source>
<translation>变得比原来还要大</translation>
</message>
<message>
<location filename="../../resources/lessons/19-ridge-lasso.toml" />
<source>Set it to exactly 0</source>
<translation>恰好变为 0</translation>
</message>
<message>
<location filename="../../resources/lessons/19-ridge-lasso.toml" />
<source>The sum of the squares shrinks, but a single weight can grow.</source>
<translation>缩小的是平方和，单个权重却可能变大。</translation>
</message>
<message>
<location filename="../../resources/lessons/19-ridge-lasso.toml" />
<source>Near 0 a square is almost flat, so ridge has no reason to finish the job.</source>
<translation>平方在 0 附近几乎是平的，所以岭回归没有理由把它压到 0。</translation>
</message>
<message>
<location filename="../../resources/lessons/19-ridge-lasso.toml" />
<source>Drag the L2 penalty up to 1, and watch the bars.</source>
<translation>把 L2 正则化拖到 1，观察条形图。</translation>
</message>
<message>
<location filename="../../resources/lessons/19-ridge-lasso.toml" />
<source>Two halves have smaller squares than one whole: 0.5² + 0.5² is only 0.5. So ridge shares the weight among features that say the same.</source>
<translation>分成两半后平方和更小：0.5² + 0.5² 只有 0.5。所以岭回归会让信息相同的特征分摊权重。</translation>
</message>
<message>
<location filename="../../resources/lessons/19-ridge-lasso.toml" />
<source>The lasso adds an L1 penalty: the sizes of the weights, not their squares. What will it do to the weight of bedrooms?</source>
<translation>Lasso 加入的是 L1 正则化：权重的绝对值，而不是平方。卧室数的权重会怎样？</translation>
</message>
<message>
<location filename="../../resources/lessons/19-ridge-lasso.toml" />
<source>Raise it, as ridge did</source>
<translation>像岭回归那样变大</translation>
</message>
<message>
<location filename="../../resources/lessons/19-ridge-lasso.toml" />
<source>Bring it near 0, but never to 0</source>
<translation>接近 0，但永远不到 0</translation>
</message>
<message>
<location filename="../../resources/lessons/19-ridge-lasso.toml" />
<source>Sharing saves nothing here: 0.5 + 0.5 is still 1.</source>
<translation>在这里分摊省不了什么：0.5 + 0.5 仍然是 1。</translation>
</message>
<message>
<location filename="../../resources/lessons/19-ridge-lasso.toml" />
<source>L1 pulls as hard on a tiny weight as on a large one, all the way to 0.</source>
<translation>L1 对很小的权重和很大的权重拉力一样大，会一直把它拉到 0。</translation>
</message>
<message>
<location filename="../../resources/lessons/19-ridge-lasso.toml" />
<source>Drag the L1 penalty up to 0.3.</source>
<translation>把 L1 正则化拖到 0.3。</translation>
</message>
<message>
<location filename="../../resources/lessons/19-ridge-lasso.toml" />
<source>A feature that lowers the loss by less than it costs is dropped. The lasso keeps size, and shrinks its weight too.</source>
<translation>如果一个特征降低的损失抵不上它的代价，就会被舍弃。Lasso 保留了面积，同时也缩小了它的权重。</translation>
</message>
<message>
<location filename="../../resources/lessons/19-ridge-lasso.toml" />
<source>A penalty is like a budget for the weights. The lasso's is this diamond, and the fit is where a contour of the loss first touches it. Why does that give zeros?</source>
<translation>正则化好比给权重定了一个预算。Lasso 的预算是这个菱形，损失的等高线最先碰到它的地方就是拟合结果。为什么这样会得到 0？</translation>
</message>
<message>
<location filename="../../resources/lessons/19-ridge-lasso.toml" />
<source>The diamond is smaller than a circle</source>
<translation>菱形比圆小</translation>
</message>
<message>
<location filename="../../resources/lessons/19-ridge-lasso.toml" />
<source>Small weights are rounded off</source>
<translation>很小的权重被四舍五入了</translation>
</message>
<message>
<location filename="../../resources/lessons/19-ridge-lasso.toml" />
<source>Its corners stick out on the axes</source>
<translation>它的角突出在坐标轴上</translation>
</message>
<message>
<location filename="../../resources/lessons/19-ridge-lasso.toml" />
<source>Ridge's circle can be as small as you like, and still gives no zeros.</source>
<translation>岭回归的圆无论多小，都不会得到 0。</translation>
</message>
<message>
<location filename="../../resources/lessons/19-ridge-lasso.toml" />
<source>Nothing is rounded. The optimum itself is at 0.</source>
<translation>没有任何舍入，最优解本身就在 0 上。</translation>
</message>
<message>
<location filename="../../resources/lessons/19-ridge-lasso.toml" />
<source>Compare it with ridge's budget: set L1 to 0 and L2 to 1.</source>
<translation>与岭回归的预算比较一下：把 L1 设为 0，L2 设为 1。</translation>
</message>
<message>
<location filename="../../resources/lessons/19-ridge-lasso.toml" />
<source>A contour often meets a corner first, and at a corner one weight is 0. Ridge's budget is a circle, with no corners.</source>
<translation>等高线往往先碰到一个角，而在角上有一个权重为 0。岭回归的预算是圆，没有角。</translation>
</message>
<message>
<location filename="../../resources/lessons/19-ridge-lasso.toml" />
<source>Here are all the features. Age really does lower these prices. If a stronger lasso sets its weight to 0, what would that tell you?</source>
<translation>这里用上了全部特征。房龄（age）确实会降低这些价格。如果更强的 Lasso 把它的权重变成 0，这说明什么？</translation>
</message>
<message>
<location filename="../../resources/lessons/19-ridge-lasso.toml" />
<source>That age has no effect after all</source>
<translation>房龄其实没有影响</translation>
</message>
<message>
<location filename="../../resources/lessons/19-ridge-lasso.toml" />
<source>That it is not worth that penalty</source>
<translation>在这个强度下它不值得保留</translation>
</message>
<message>
<location filename="../../resources/lessons/19-ridge-lasso.toml" />
<source>That training stopped too early</source>
<translation>训练停得太早了</translation>
</message>
<message>
<location filename="../../resources/lessons/19-ridge-lasso.toml" />
<source>We made the prices, and it has one. A strong enough lasso drops every feature.</source>
<translation>价格是我们生成的，房龄确有影响。Lasso 足够强时会舍弃所有特征。</translation>
</message>
<message>
<location filename="../../resources/lessons/19-ridge-lasso.toml" />
<source>These are exact optima. More epochs would change nothing.</source>
<translation>这些都是精确的最优解，再多的轮数也不会改变什么。</translation>
</message>
<message>
<location filename="../../resources/lessons/19-ridge-lasso.toml" />
<source>Press Show me for each weight against the strength of the penalty.</source>
<translation>按“看结果”显示各个权重随正则化强度的变化。</translation>
</message>
<message>
<location filename="../../resources/lessons/19-ridge-lasso.toml" />
<source>The weights reach 0 one after another, and age goes long before size. The lasso selects what predicts cheaply, which need not be all that matters.</source>
<translation>权重一个接一个地变为 0，房龄比面积早得多。Lasso 选出的是预测起来划算的特征，未必是所有起作用的特征。</translation>
</message>
<message>
<location filename="../../resources/lessons/19-ridge-lasso.toml" />
<source>Ridge (L2) shrinks weights smoothly and shares them among correlated features. The lasso (L1) sets some to exactly 0, and so selects features. For either, choose the strength by cross-validation.</source>
<translation>岭回归（L2）平滑地缩小权重，并让相关的特征分摊权重。Lasso（L1）把一部分权重变成恰好为 0，从而起到选择特征的作用。两者的强度都应通过交叉验证来选。</translation>
</message>
<message>
<location filename="../../resources/lessons/2-one-weight.toml" />
<source>The cost of one weight</source>
<translation>单个权重的代价函数</translation>
</message>
<message>
<location filename="../../resources/lessons/2-one-weight.toml" />
<source>This model has one weight, w. Its cost, or loss, is the mean squared residual. The line on show has w = 0.5. Work out the loss for w = 3 from the table.</source>
<translation>这个模型只有一个权重 w。它的代价（也叫损失）是残差平方的平均值。图中的直线 w = 0.5。请根据表格算出 w = 3 时的损失。</translation>
</message>
<message>
<location filename="../../resources/lessons/2-one-weight.toml" />
<source>The predictions are 0, 3, 6 and 15, so the residuals are 0, 1, −3 and −5. Their squares add up to 35, and 35 / 4 = 8.75.</source>
<translation>预测值是 0、3、6、15，残差是 0、1、−3、−5。它们的平方和是 35，35 / 4 = 8.75。</translation>
</message>
<message>
<location filename="../../resources/lessons/2-one-weight.toml" />
<source>Imagine doing that for every w, and plotting the loss against w. What shape do you get?</source>
<translation>设想对每个 w 都这样算一遍，再画出损失随 w 变化的图。它是什么形状？</translation>
</message>
<message>
<location filename="../../resources/lessons/2-one-weight.toml" />
<source>A straight line, like the model</source>
<translation>一条直线，和模型一样</translation>
</message>
<message>
<location filename="../../resources/lessons/2-one-weight.toml" />
<source>A U that reaches down to 0</source>
<translation>最低点为 0 的 U 形</translation>
</message>
<message>
<location filename="../../resources/lessons/2-one-weight.toml" />
<source>A U whose bottom is above 0</source>
<translation>最低点高于 0 的 U 形</translation>
</message>
<message>
<location filename="../../resources/lessons/2-one-weight.toml" />
<source>The model is straight in x. This plot is against w, and the loss squares it.</source>
<translation>模型对 x 是直线。这张图的横轴是 w，而损失里含有它的平方。</translation>
</message>
<message>
<location filename="../../resources/lessons/2-one-weight.toml" />
<source>A loss of 0 needs a line through all four points, and there is none.</source>
<translation>损失为 0 需要一条同时穿过四个点的直线，而这样的直线不存在。</translation>
</message>
<message>
<location filename="../../resources/lessons/2-one-weight.toml" />
<source>Press Show me. Then drag along the curve, and watch the line turn.</source>
<translation>按“看结果”显示曲线，然后沿着它拖动，观察直线如何转动。</translation>
</message>
<message>
<location filename="../../resources/lessons/2-one-weight.toml" />
<source>The curve is a parabola. Each point on it stands for a whole line on the left. The lowest is at w = 2, where the loss is 1.25.</source>
<translation>这条曲线是抛物线，上面的每个点都代表左边的一整条直线。最低点在 w = 2，损失是 1.25。</translation>
</message>
<message>
<location filename="../../resources/lessons/2-one-weight.toml" />
<source>The slope of the tangent is the gradient. At w = 3 it is 15. Gradient descent steps against it, scaled by the learning rate η = 0.02. What is w after one step?</source>
<translation>切线的斜率就是梯度，在 w = 3 处等于 15。梯度下降朝梯度的反方向走，步长再乘以学习率 η = 0.02。走一步之后 w 是多少？</translation>
</message>
<message>
<location filename="../../resources/lessons/2-one-weight.toml" />
<source>3 − 0.02 × 15 = 2.7. A positive gradient says that the loss rises to the right, so the step goes left.</source>
<translation>3 − 0.02 × 15 = 2.7。梯度为正，说明损失向右增大，所以这一步向左走。</translation>
</message>
<message>
<location filename="../../resources/lessons/2-one-weight.toml" />
<source>The first step has length 0.3. The learning rate stays at 0.02. What will the next steps be like?</source>
<translation>第一步的长度是 0.3。学习率保持 0.02 不变，接下来的步子会怎样？</translation>
</message>
<message>
<location filename="../../resources/lessons/2-one-weight.toml" />
<source>All 0.3 long, like the first</source>
<translation>和第一步一样，都是 0.3</translation>
</message>
<message>
<location filename="../../resources/lessons/2-one-weight.toml" />
<source>Shorter, as the slope eases</source>
<translation>越来越短，因为坡度变缓</translation>
</message>
<message>
<location filename="../../resources/lessons/2-one-weight.toml" />
<source>Longer, as it gains speed</source>
<translation>越来越长，因为在加速</translation>
</message>
<message>
<location filename="../../resources/lessons/2-one-weight.toml" />
<source>The rate is not the step. The step is the rate times the gradient, which changes.</source>
<translation>学习率不等于步长。步长是学习率乘以梯度，而梯度在变。</translation>
</message>
<message>
<location filename="../../resources/lessons/2-one-weight.toml" />
<source>A ball would gain speed. Plain gradient descent remembers nothing of its last step.</source>
<translation>小球会加速，但普通的梯度下降完全不记得上一步。</translation>
</message>
<message>
<location filename="../../resources/lessons/2-one-weight.toml" />
<source>Press the button to the right of Train a few times, and watch the tangent.</source>
<translation>按几次“训练”右边的按钮，观察切线。</translation>
</message>
<message>
<location filename="../../resources/lessons/2-one-weight.toml" />
<source>The tangent flattens toward the bottom, so the steps shrink by themselves: 0.3, 0.21, 0.15. At the bottom the gradient is 0 and w stays put.</source>
<translation>越靠近底部切线越平，步子自然变小：0.3、0.21、0.15。到了底部梯度为 0，w 就不再变化。</translation>
</message>
<message>
<location filename="../../resources/lessons/2-one-weight.toml" />
<source>Each value of a weight has a cost, or loss. The gradient is the slope of that curve. Gradient descent subtracts the learning rate times the gradient, so its steps shorten as the curve flattens.</source>
<translation>权重的每个取值都对应一个代价，也叫损失。梯度就是这条曲线的斜率。梯度下降每次减去学习率与梯度的乘积，所以曲线越平，步子越小。</translation>
</message>
<message>
<location filename="../../resources/lessons/3-learning-rate.toml" />
<source>The learning rate</source>
<translation>学习率</translation>
</message>
<message>
<location filename="../../resources/lessons/3-learning-rate.toml" />
<source>Now there are two weights, and the loss is a bowl seen from above. The dashed line is the best fit. With a learning rate of 0.002, where will 100 epochs end?</source>
<translation>现在有两个权重，损失是一只从上往下看的碗。虚线是最佳拟合。学习率为 0.002 时，100 轮之后会到哪里？</translation>
</message>
<message>
<location filename="../../resources/lessons/3-learning-rate.toml" />
<source>Well short of the best fit</source>
<translation>离最佳拟合还很远</translation>
</message>
<message>
<location filename="../../resources/lessons/3-learning-rate.toml" />
<source>At the best fit, or very near</source>
<translation>到达或非常接近最佳拟合</translation>
</message>
<message>
<location filename="../../resources/lessons/3-learning-rate.toml" />
<source>Stuck in a small dip</source>
<translation>卡在一个小坑里</translation>
</message>
<message>
<location filename="../../resources/lessons/3-learning-rate.toml" />
<source>It heads the right way, but 100 tiny steps do not add up to the distance.</source>
<translation>方向是对的，但 100 个小碎步加起来还不够远。</translation>
</message>
<message>
<location filename="../../resources/lessons/3-learning-rate.toml" />
<source>The bowl has no dips. With more epochs the run would arrive.</source>
<translation>这只碗里没有小坑。只要轮数够多，它终会到达。</translation>
</message>
<message>
<location filename="../../resources/lessons/3-learning-rate.toml" />
<source>Press Space and watch the path on the surface.</source>
<translation>按空格键，观察损失曲面上的路径。</translation>
</message>
<message>
<location filename="../../resources/lessons/3-learning-rate.toml" />
<source>Each step covers just 0.4% of the distance that is left, so the run gets a third of the way. A small rate is safe, but it crawls.</source>
<translation>每一步只走完剩余距离的 0.4%，所以总共只走了三分之一。小学习率很安全，但非常慢。</translation>
</message>
<message>
<location filename="../../resources/lessons/3-learning-rate.toml" />
<source>A rate of 0.1 works well here, and is pinned for comparison. What will a rate of 0.9 do?</source>
<translation>学习率 0.1 在这里效果不错，已固定下来作对比。学习率 0.9 会怎样？</translation>
</message>
<message>
<location filename="../../resources/lessons/3-learning-rate.toml" />
<source>Arrive nine times as fast</source>
<translation>以九倍的速度到达</translation>
</message>
<message>
<location filename="../../resources/lessons/3-learning-rate.toml" />
<source>Overshoot once, and then stop</source>
<translation>走过头一次，然后停下</translation>
</message>
<message>
<location filename="../../resources/lessons/3-learning-rate.toml" />
<source>Zigzag, and then settle</source>
<translation>来回摆动，然后稳定下来</translation>
</message>
<message>
<location filename="../../resources/lessons/3-learning-rate.toml" />
<source>That holds only while steps are short. These jump over the bottom.</source>
<translation>只有步子很小时才是这样。现在的步子会越过碗底。</translation>
</message>
<message>
<location filename="../../resources/lessons/3-learning-rate.toml" />
<source>The step back is too long by the same factor, and so is every step after it.</source>
<translation>往回走的那一步同样偏长，之后的每一步也都如此。</translation>
</message>
<message>
<location filename="../../resources/lessons/3-learning-rate.toml" />
<source>Rate 0.1</source>
<translation>学习率 0.1</translation>
</message>
<message>
<location filename="../../resources/lessons/3-learning-rate.toml" />
<source>Type 0.9 as the learning rate and press Space.</source>
<translation>把学习率设为 0.9，然后按空格键。</translation>
</message>
<message>
<location filename="../../resources/lessons/3-learning-rate.toml" />
<source>Each step overshoots, but lands lower than it began. The two loss curves even coincide: 0.9 is as much too long as 0.1 is too short.</source>
<translation>每一步都走过头，但落点比起点低。两条损失曲线甚至完全重合：0.9 偏大的程度，正好等于 0.1 偏小的程度。</translation>
</message>
<message>
<location filename="../../resources/lessons/3-learning-rate.toml" />
<source>The slider has a mark at 1, the stability limit. What will the loss do just past it, at 1.05?</source>
<translation>滑块在 1 处有个标记，叫稳定上限。学习率刚超过它，取 1.05 时，损失会怎样？</translation>
</message>
<message>
<location filename="../../resources/lessons/3-learning-rate.toml" />
<source>Fall at first, and then rise</source>
<translation>先下降，然后上升</translation>
</message>
<message>
<location filename="../../resources/lessons/3-learning-rate.toml" />
<source>Rise at every epoch</source>
<translation>每一轮都上升</translation>
</message>
<message>
<location filename="../../resources/lessons/3-learning-rate.toml" />
<source>Go up and down by turns</source>
<translation>时升时降</translation>
</message>
<message>
<location filename="../../resources/lessons/3-learning-rate.toml" />
<source>The very first step jumps further past the bottom than it began.</source>
<translation>第一步越过碗底之后，就已经比出发时更远了。</translation>
</message>
<message>
<location filename="../../resources/lessons/3-learning-rate.toml" />
<source>The weights swing to and fro, but every swing ends higher up the bowl.</source>
<translation>来回摆动的是权重，而每次摆动都落在碗壁更高的地方。</translation>
</message>
<message>
<location filename="../../resources/lessons/3-learning-rate.toml" />
<source>Rate 0.9</source>
<translation>学习率 0.9</translation>
</message>
<message>
<location filename="../../resources/lessons/3-learning-rate.toml" />
<source>Type 1.05 and press Space. Then drag the slider back and forth across its mark.</source>
<translation>输入 1.05 并按空格键，然后把滑块在标记两侧来回拖动。</translation>
</message>
<message>
<location filename="../../resources/lessons/3-learning-rate.toml" />
<source>Past the stability limit, each step lands higher than it began, where the slope is steeper still. The run diverges. The limit depends on the data.</source>
<translation>超过稳定上限后，每一步的落点都比起点高，那里的坡更陡，于是训练发散。这个上限取决于数据。</translation>
</message>
<message>
<location filename="../../resources/lessons/3-learning-rate.toml" />
<source>The playhead is at epoch 2, and the run follows the slider. Find a rate that all but reaches the bottom in those two steps.</source>
<translation>现在显示的是第 2 轮，训练会随滑块实时更新。请找到一个学习率，只用这两步就几乎到达碗底。</translation>
</message>
<message>
<location filename="../../resources/lessons/3-learning-rate.toml" />
<source>In a round bowl, downhill points straight at the bottom, and a rate of 0.5 lands on it in one step. Real bowls are rarely round.</source>
<translation>在正圆的碗里，下坡方向正对碗底，学习率 0.5 一步就能到达。实际的碗很少是圆的。</translation>
</message>
<message>
<location filename="../../resources/lessons/3-learning-rate.toml" />
<source>Here is another problem, whose bowl is not round. You have time for four trial runs. Which rates would you try?</source>
<translation>这是另一个问题，它的碗不是圆的。你的时间只够试四次，会选哪些学习率？</translation>
</message>
<message>
<location filename="../../resources/lessons/3-learning-rate.toml" />
<source>0.001, 0.01, 0.1 and 1</source>
<translation>0.001、0.01、0.1 和 1</translation>
</message>
<message>
<location filename="../../resources/lessons/3-learning-rate.toml" />
<source>0.2, 0.4, 0.6 and 0.8</source>
<translation>0.2、0.4、0.6 和 0.8</translation>
</message>
<message>
<location filename="../../resources/lessons/3-learning-rate.toml" />
<source>0.48, 0.49, 0.5 and 0.51</source>
<translation>0.48、0.49、0.50 和 0.51</translation>
</message>
<message>
<location filename="../../resources/lessons/3-learning-rate.toml" />
<source>Even steps cover too narrow a range. All four diverge here.</source>
<translation>等间隔取值覆盖的范围太窄，这四个在这里全都发散。</translation>
</message>
<message>
<location filename="../../resources/lessons/3-learning-rate.toml" />
<source>The best rate does not carry over to another problem. All four diverge here.</source>
<translation>最佳学习率不能照搬到别的问题上，这四个在这里全都发散。</translation>
</message>
<message>
<location filename="../../resources/lessons/3-learning-rate.toml" />
<source>Press Show me for a sweep: a whole run at each rate. Click in it to use one.</source>
<translation>按“看结果”进行参数扫描：每个学习率都完整地训练一次。在图中单击即可采用。</translation>
</message>
<message>
<location filename="../../resources/lessons/3-learning-rate.toml" />
<source>Rates matter by factors, so the axis is logarithmic. The loss improves slowly up to a cliff, here at 0.03. Find the cliff, and stay a little below it.</source>
<translation>学习率按倍数起作用，所以横轴是对数轴。损失缓慢改善，直到遇上一道悬崖，这里是 0.03。找到悬崖，再取比它略小的值。</translation>
</message>
<message>
<location filename="../../resources/lessons/3-learning-rate.toml" />
<source>A small learning rate crawls, a large one overshoots, and one past the stability limit diverges. The best lies between, and depends on the data. Try rates that differ by factors, and compare their loss curves.</source>
<translation>学习率太小会很慢，偏大会走过头，超过稳定上限就会发散。最好的值介于其间，并且取决于数据。可以按倍数尝试不同的学习率，再比较损失曲线。</translation>
</message>
<message>
<location filename="../../resources/lessons/4-scaling.toml" />
<source>Why scaling matters</source>
<translation>为什么要缩放特征</translation>
</message>
<message>
<location filename="../../resources/lessons/4-scaling.toml" />
<source>Standardizing shifts x to mean 0 and scales it to standard deviation 1 before training. What changes if it is switched off?</source>
<translation>标准化是在训练前把 x 变换成均值为 0、标准差为 1。如果关掉它，什么会改变？</translation>
</message>
<message>
<location filename="../../resources/lessons/4-scaling.toml" />
<source>The line where training ends</source>
<translation>训练最终得到的直线</translation>
</message>
<message>
<location filename="../../resources/lessons/4-scaling.toml" />
<source>The number of epochs it takes</source>
<translation>所需的轮数</translation>
</message>
<message>
<location filename="../../resources/lessons/4-scaling.toml" />
<source>Only the numbers on the axes</source>
<translation>只有坐标轴上的数字</translation>
</message>
<message>
<location filename="../../resources/lessons/4-scaling.toml" />
<source>The same lines are possible either way, so the best of them is the same.</source>
<translation>两种情况下可选的直线完全一样，所以最好的那条也一样。</translation>
</message>
<message>
<location filename="../../resources/lessons/4-scaling.toml" />
<source>The bowl changes its shape too, and with it the way downhill.</source>
<translation>碗的形状也会改变，下坡的方向随之改变。</translation>
</message>
<message>
<location filename="../../resources/lessons/4-scaling.toml" />
<source>Press Space and note the last epoch. Then clear Standardize.</source>
<translation>按空格键，记下最后的轮次，然后取消勾选“标准化”。</translation>
</message>
<message>
<location filename="../../resources/lessons/4-scaling.toml" />
<source>The round bowl becomes a narrow valley. The rate must suit its steep walls, so progress along the floor takes over ten times as many epochs.</source>
<translation>圆碗变成了狭长的山谷。学习率必须迁就陡峭的谷壁，所以沿谷底前进要多花十倍以上的轮数。</translation>
</message>
<message>
<location filename="../../resources/lessons/4-scaling.toml" />
<source>These made-up houses have sizes around 100 m², and prices in thousands. Standardize is off. The learning rate is 0.01, a common choice. What will happen?</source>
<translation>这些虚构的房屋面积（size）在 100 平方米上下，价格（price）以千元为单位。标准化已关闭，学习率取常用的 0.01。会发生什么？</translation>
</message>
<message>
<location filename="../../resources/lessons/4-scaling.toml" />
<source>It diverges within a few epochs</source>
<translation>几轮之内就发散</translation>
</message>
<message>
<location filename="../../resources/lessons/4-scaling.toml" />
<source>It converges, as 0.01 is small</source>
<translation>会收敛，因为 0.01 很小</translation>
</message>
<message>
<location filename="../../resources/lessons/4-scaling.toml" />
<source>It crawls, with so far to go</source>
<translation>非常缓慢，因为路太远</translation>
</message>
<message>
<location filename="../../resources/lessons/4-scaling.toml" />
<source>No rate is small in itself. It is multiplied by the gradient, which is huge here.</source>
<translation>学习率本身无所谓大小。它要乘以梯度，而这里的梯度非常大。</translation>
</message>
<message>
<location filename="../../resources/lessons/4-scaling.toml" />
<source>Large features make the steps longer, not shorter.</source>
<translation>特征的数值大，步子会更长，而不是更短。</translation>
</message>
<message>
<location filename="../../resources/lessons/4-scaling.toml" />
<source>Press Space and watch the loss.</source>
<translation>按空格键，观察损失。</translation>
</message>
<message>
<location filename="../../resources/lessons/4-scaling.toml" />
<source>The walls steepen with the square of the feature's size. Here the largest stable rate is below 0.0001.</source>
<translation>谷壁的陡峭程度与特征大小的平方成正比。这里能保持稳定的最大学习率还不到 0.0001。</translation>
</message>
<message>
<location filename="../../resources/lessons/4-scaling.toml" />
<source>A tiny rate is stable, but leaves the line far from the dashed one. Repair the run. R² is the share of the prices' variance that the line explains.</source>
<translation>极小的学习率虽然稳定，直线却离虚线很远。请把这次训练修好。R² 是直线所能解释的价格方差的比例。</translation>
</message>
<message>
<location filename="../../resources/lessons/4-scaling.toml" />
<source>No rate does it alone. Once size is standardized, any rate from 0.02 to 0.9 will do.</source>
<translation>只调学习率是做不到的。把面积标准化之后，0.02 到 0.9 之间的任何学习率都可以。</translation>
</message>
<message>
<location filename="../../resources/lessons/4-scaling.toml" />
<source>Training used the standardized size. The equation above the canvas has a slope of 3.13. The price rises by 3.13 thousand for each what?</source>
<translation>训练用的是标准化后的面积。画布上方的方程中斜率是 3.13。面积每增加多少，价格上涨 3.13 千元？</translation>
</message>
<message>
<location filename="../../resources/lessons/4-scaling.toml" />
<source>Standard deviation of size</source>
<translation>一个标准差</translation>
</message>
<message>
<location filename="../../resources/lessons/4-scaling.toml" />
<source>Percent of size</source>
<translation>百分之一</translation>
</message>
<message>
<location filename="../../resources/lessons/4-scaling.toml" />
<source>Square metre of size</source>
<translation>一平方米</translation>
</message>
<message>
<location filename="../../resources/lessons/4-scaling.toml" />
<source>That is the weight that training moves, 126. It is converted back for you.</source>
<translation>那是训练时实际调整的权重，等于 126。方程里已经替你换算回来了。</translation>
</message>
<message>
<location filename="../../resources/lessons/4-scaling.toml" />
<source>Percentages come from logarithms. Standardizing only shifts and divides.</source>
<translation>百分比来自对数。标准化只做平移和除法。</translation>
</message>
<message>
<location filename="../../resources/lessons/4-scaling.toml" />
<source>Press Show me to see both weights.</source>
<translation>按“看结果”查看两种权重。</translation>
</message>
<message>
<location filename="../../resources/lessons/4-scaling.toml" />
<source>Divide the trained weight by the standard deviation to get the data's own units: 126 / 40.2 = 3.13.</source>
<translation>把训练得到的权重除以标准差，就回到了数据的原始单位：126 / 40.2 = 3.13。</translation>
</message>
<message>
<location filename="../../resources/lessons/4-scaling.toml" />
<source>Features that are large, or far from 0, turn the bowl into a narrow valley, where no learning rate works well. Standardizing rounds it out. Without a penalty it changes the route, but not the best fit.</source>
<translation>特征的数值很大或远离 0 时，碗会变成狭长的山谷，任何学习率都不好用。标准化能让它变圆。没有正则化时，标准化只改变路径，不改变最佳拟合。</translation>
</message>
<message>
<location filename="../../resources/lessons/5-batches.toml" />
<source>Batches and noise</source>
<translation>批量与噪声</translation>
</message>
<message>
<location filename="../../resources/lessons/5-batches.toml" />
<source>An update can use just a batch of the points. An epoch still uses each point once. With 100 points in batches of 20, how many updates do 3 epochs make?</source>
<translation>每次更新可以只用一批点，而一轮仍然是把每个点用一次。100 个点，每批 20 个，3 轮一共更新多少次？</translation>
</message>
<message>
<location filename="../../resources/lessons/5-batches.toml" />
<source>Five batches an epoch, for three epochs. Press &gt; to take the updates one by one: each batch lights up, and the path gains a point.</source>
<translation>每轮五批，共三轮。按 &gt; 键可以逐次更新：当前的批次会亮起，路径上也会多出一个点。</translation>
</message>
<message>
<location filename="../../resources/lessons/5-batches.toml" />
<source>Both runs get 10 epochs at the same rate. Which ends nearer to the best line?</source>
<translation>两次训练都用相同的学习率跑 10 轮。哪一个最后更接近最佳直线？</translation>
</message>
<message>
<location filename="../../resources/lessons/5-batches.toml" />
<source>The one with batches of 10</source>
<translation>每批 10 个点的那个</translation>
</message>
<message>
<location filename="../../resources/lessons/5-batches.toml" />
<source>The one with all 100 at once</source>
<translation>一次用全部 100 个点的那个</translation>
</message>
<message>
<location filename="../../resources/lessons/5-batches.toml" />
<source>Neither: they see the same data</source>
<translation>一样近，因为数据相同</translation>
</message>
<message>
<location filename="../../resources/lessons/5-batches.toml" />
<source>Its direction is exact, but it gets only ten steps.</source>
<translation>它的方向很准，但一共只走了十步。</translation>
</message>
<message>
<location filename="../../resources/lessons/5-batches.toml" />
<source>They read as many points, but one acts on them ten times as often.</source>
<translation>它们看的点一样多，但其中一个更新的次数是另一个的十倍。</translation>
</message>
<message>
<location filename="../../resources/lessons/5-batches.toml" />
<source>Full batch</source>
<translation>全批量</translation>
</message>
<message>
<location filename="../../resources/lessons/5-batches.toml" />
<source>Set the batch size to 10 and press Space.</source>
<translation>把批量大小设为 10，然后按空格键。</translation>
</message>
<message>
<location filename="../../resources/lessons/5-batches.toml" />
<source>Ten points give a rough idea of downhill, and that is enough. For the same work, small batches take ten times as many steps.</source>
<translation>十个点就能大致看出下坡的方向，这已经够用了。同样的计算量，小批量能多走十倍的步数。</translation>
</message>
<message>
<location filename="../../resources/lessons/5-batches.toml" />
<source>Now update after every single point, with a rate of 0.1. This is stochastic gradient descent. How will the line end up?</source>
<translation>现在每看一个点就更新一次，学习率为 0.1。这就是随机梯度下降。直线最后会怎样？</translation>
</message>
<message>
<location filename="../../resources/lessons/5-batches.toml" />
<source>At rest on the best line</source>
<translation>静止在最佳直线上</translation>
</message>
<message>
<location filename="../../resources/lessons/5-batches.toml" />
<source>At rest on the last point</source>
<translation>静止在最后一个点上</translation>
</message>
<message>
<location filename="../../resources/lessons/5-batches.toml" />
<source>Trembling around the best line</source>
<translation>在最佳直线附近抖动</translation>
</message>
<message>
<location filename="../../resources/lessons/5-batches.toml" />
<source>Even on the best line, each point has a residual and pulls.</source>
<translation>即使在最佳直线上，每个点也仍有残差，仍会拉动直线。</translation>
</message>
<message>
<location filename="../../resources/lessons/5-batches.toml" />
<source>A point moves the line only part of the way, and then the next one pulls.</source>
<translation>一个点只能把直线拉过去一部分，接着下一个点又来拉。</translation>
</message>
<message>
<location filename="../../resources/lessons/5-batches.toml" />
<source>Set the batch size to 1 and press Space.</source>
<translation>把批量大小设为 1，然后按空格键。</translation>
</message>
<message>
<location filename="../../resources/lessons/5-batches.toml" />
<source>Each point pulls the line toward itself. The pulls cancel only on average, so the weights wander around the bottom of the bowl.</source>
<translation>每个点都把直线拉向自己。这些拉力只是平均起来才抵消，所以权重一直在碗底附近徘徊。</translation>
</message>
<message>
<location filename="../../resources/lessons/5-batches.toml" />
<source>Keep batches of one point, but halve the rate every 20 epochs. What will the line do?</source>
<translation>仍然每批一个点，但每 20 轮把学习率减半。直线会怎样？</translation>
</message>
<message>
<location filename="../../resources/lessons/5-batches.toml" />
<source>Freeze far from the best line</source>
<translation>停在离最佳直线很远的地方</translation>
</message>
<message>
<location filename="../../resources/lessons/5-batches.toml" />
<source>Calm down on the best line</source>
<translation>在最佳直线上平静下来</translation>
</message>
<message>
<location filename="../../resources/lessons/5-batches.toml" />
<source>Tremble just as much</source>
<translation>抖动得一样厉害</translation>
</message>
<message>
<location filename="../../resources/lessons/5-batches.toml" />
<source>That happens if the rate decays before the run arrives. This run arrives in its first epoch.</source>
<translation>如果还没到达学习率就衰减完了，确实会这样。但这次训练第一轮就到了。</translation>
</message>
<message>
<location filename="../../resources/lessons/5-batches.toml" />
<source>The gradients stay as noisy, but each is multiplied by a smaller rate.</source>
<translation>梯度的噪声没有变，但它们乘上的学习率变小了。</translation>
</message>
<message>
<location filename="../../resources/lessons/5-batches.toml" />
<source>Constant rate</source>
<translation>固定学习率</translation>
</message>
<message>
<location filename="../../resources/lessons/5-batches.toml" />
<source>Set Rate decay to Exponential and press Space.</source>
<translation>把“学习率衰减”设为“指数衰减”，然后按空格键。</translation>
</message>
<message>
<location filename="../../resources/lessons/5-batches.toml" />
<source>Long early steps cover the distance, and short late steps average the noise away.</source>
<translation>前期的大步负责赶路，后期的小步把噪声平均掉。</translation>
</message>
<message>
<location filename="../../resources/lessons/5-batches.toml" />
<source>A batch gives a cheap, noisy estimate of the gradient. Small batches make many updates in an epoch, so they start fast, but they never come to rest unless the learning rate decays.</source>
<translation>一个批次能以很小的代价给出带噪声的梯度估计。小批量在一轮里更新很多次，所以起步快；但除非学习率逐渐衰减，它永远不会静止。</translation>
</message>
<message>
<location filename="../../resources/lessons/6-momentum.toml" />
<source>Momentum and Adam</source>
<translation>动量与 Adam</translation>
</message>
<message>
<location filename="../../resources/lessons/6-momentum.toml" />
<source>In this narrow valley, plain descent creeps along the floor. Momentum carries 90% of each step into the next. What will it do at the same rate?</source>
<translation>在这条狭长的山谷里，普通梯度下降沿谷底缓慢爬行。动量法把每一步的 90% 带入下一步。用同样的学习率，它会怎样？</translation>
</message>
<message>
<location filename="../../resources/lessons/6-momentum.toml" />
<source>Get much further along</source>
<translation>走得要远得多</translation>
</message>
<message>
<location filename="../../resources/lessons/6-momentum.toml" />
<source>Go 10% more slowly</source>
<translation>慢 10%</translation>
</message>
<message>
<location filename="../../resources/lessons/6-momentum.toml" />
<source>Climb the walls and diverge</source>
<translation>冲上谷壁而发散</translation>
</message>
<message>
<location filename="../../resources/lessons/6-momentum.toml" />
<source>The 90% is added to the new step. It does not replace it.</source>
<translation>那 90% 是加在新的一步上的，而不是取代它。</translation>
</message>
<message>
<location filename="../../resources/lessons/6-momentum.toml" />
<source>Steps across the valley change direction, so they cancel.</source>
<translation>横跨山谷的步子方向来回变化，所以会相互抵消。</translation>
</message>
<message>
<location filename="../../resources/lessons/6-momentum.toml" />
<source>Plain descent</source>
<translation>普通梯度下降</translation>
</message>
<message>
<location filename="../../resources/lessons/6-momentum.toml" />
<source>Choose Momentum as the optimizer and press Space.</source>
<translation>把优化器选为“动量”，然后按空格键。</translation>
</message>
<message>
<location filename="../../resources/lessons/6-momentum.toml" />
<source>Steps along the floor all point the same way, so they add up, to as much as ten times their length.</source>
<translation>沿谷底的步子方向一致，所以会累加起来，最多可达原来的十倍。</translation>
</message>
<message>
<location filename="../../resources/lessons/6-momentum.toml" />
<source>This bowl is round. What will momentum do here?</source>
<translation>这只碗是圆的。动量法在这里会怎样？</translation>
</message>
<message>
<location filename="../../resources/lessons/6-momentum.toml" />
<source>Reach the bottom and stop</source>
<translation>到达碗底就停下</translation>
</message>
<message>
<location filename="../../resources/lessons/6-momentum.toml" />
<source>Settle on a better line</source>
<translation>停在一条更好的直线上</translation>
</message>
<message>
<location filename="../../resources/lessons/6-momentum.toml" />
<source>Roll past and swing back</source>
<translation>冲过碗底再荡回来</translation>
</message>
<message>
<location filename="../../resources/lessons/6-momentum.toml" />
<source>The gradient is 0 at the bottom, but the speed is not.</source>
<translation>在碗底梯度是 0，但速度不是。</translation>
</message>
<message>
<location filename="../../resources/lessons/6-momentum.toml" />
<source>An optimizer changes the route. The lowest point belongs to the loss.</source>
<translation>优化器只改变路径，最低点是由损失决定的。</translation>
</message>
<message>
<location filename="../../resources/lessons/6-momentum.toml" />
<source>Like a heavy ball, it overshoots. After 30 epochs it is further from the bottom than plain descent is.</source>
<translation>它像一个很重的球，会冲过头。30 轮之后，它比普通梯度下降离碗底更远。</translation>
</message>
<message>
<location filename="../../resources/lessons/6-momentum.toml" />
<source>Adam divides each weight's gradient by its own recent size. Here the slope's gradient is over four times the intercept's. Which weight moves more in the first step?</source>
<translation>Adam 把每个权重的梯度除以它自己近期的大小。这里斜率的梯度是截距的四倍多。第一步里哪个权重移动得更多？</translation>
</message>
<message>
<location filename="../../resources/lessons/6-momentum.toml" />
<source>The slope, by far</source>
<translation>斜率多得多</translation>
</message>
<message>
<location filename="../../resources/lessons/6-momentum.toml" />
<source>They move equally</source>
<translation>两者一样多</translation>
</message>
<message>
<location filename="../../resources/lessons/6-momentum.toml" />
<source>The intercept, by far</source>
<translation>截距多得多</translation>
</message>
<message>
<location filename="../../resources/lessons/6-momentum.toml" />
<source>That is plain descent. Adam's division takes the size away.</source>
<translation>那是普通梯度下降。Adam 的除法消去了梯度的大小。</translation>
</message>
<message>
<location filename="../../resources/lessons/6-momentum.toml" />
<source>Dividing a gradient by its own size gives 1. It does not turn the order round.</source>
<translation>梯度除以它自己的大小得到 1，并不会让大小关系颠倒。</translation>
</message>
<message>
<location filename="../../resources/lessons/6-momentum.toml" />
<source>Take one step with the button to the right of Train, and read the equation. Then press Space.</source>
<translation>用“训练”右边的按钮走一步，看看方程，然后按空格键。</translation>
</message>
<message>
<location filename="../../resources/lessons/6-momentum.toml" />
<source>At first each weight moves by the learning rate, 0.1. That is why Adam copes with badly scaled features.</source>
<translation>一开始每个权重的移动量都等于学习率 0.1。所以 Adam 能应付尺度悬殊的特征。</translation>
</message>
<message>
<location filename="../../resources/lessons/6-momentum.toml" />
<source>Back in the valley, the pinned run is plain descent at about its best rate. Beat it: choose an optimizer and tune its rate.</source>
<translation>回到山谷。固定下来的是学习率接近最佳的普通梯度下降。请选一个优化器并调整学习率来胜过它。</translation>
</message>
<message>
<location filename="../../resources/lessons/6-momentum.toml" />
<source>Plain descent at its best</source>
<translation>调到最好的普通梯度下降</translation>
</message>
<message>
<location filename="../../resources/lessons/6-momentum.toml" />
<source>Momentum does it at 0.02, and Adam at 0.5. Each optimizer has its own range of good rates, so tune each before you compare them. Standardizing would do it too.</source>
<translation>动量法用 0.02、Adam 用 0.5 都能做到。每种优化器适用的学习率范围不同，所以要先分别调好再比较。做标准化也能达到目标。</translation>
</message>
<message>
<location filename="../../resources/lessons/6-momentum.toml" />
<source>Momentum adds up the steps that agree, which helps in a narrow valley and overshoots in a round bowl. Adam also gives each weight its own step size. They all look for the same lowest point.</source>
<translation>动量把方向一致的步子累加起来，在狭长的山谷里很有用，在圆碗里则会冲过头。Adam 还为每个权重单独调整步长。它们寻找的都是同一个最低点。</translation>
</message>
<message>
<location filename="../../resources/lessons/7-probability.toml" />
<source>From line to probability</source>
<translation>从直线到概率</translation>
</message>
<message>
<location filename="../../resources/lessons/7-probability.toml" />
<source>x is hours of study, and y is 1 for a pass and 0 for a fail. We want the probability of passing. What will a least-squares line predict?</source>
<translation>x 是学习的小时数，y 为 1 表示及格，0 表示不及格。我们想知道及格的概率。最小二乘直线会给出什么样的预测？</translation>
</message>
<message>
<location filename="../../resources/lessons/7-probability.toml" />
<source>Only 0 or 1, like the data</source>
<translation>和数据一样，只有 0 或 1</translation>
</message>
<message>
<location filename="../../resources/lessons/7-probability.toml" />
<source>Always something from 0 to 1</source>
<translation>总是在 0 到 1 之间</translation>
</message>
<message>
<location filename="../../resources/lessons/7-probability.toml" />
<source>Sometimes less than 0 or more than 1</source>
<translation>有时小于 0 或大于 1</translation>
</message>
<message>
<location filename="../../resources/lessons/7-probability.toml" />
<source>A line cannot jump. It takes every value on its way.</source>
<translation>直线不会跳跃，它会经过途中的每一个值。</translation>
</message>
<message>
<location filename="../../resources/lessons/7-probability.toml" />
<source>Nothing tells the line that y has limits.</source>
<translation>直线并不知道 y 有上下限。</translation>
</message>
<message>
<location filename="../../resources/lessons/7-probability.toml" />
<source>Press Space and look at both ends of the line. Then click Logistic regression, at the top.</source>
<translation>按空格键，看看直线的两端，然后单击顶部的“逻辑回归”。</translation>
</message>
<message>
<location filename="../../resources/lessons/7-probability.toml" />
<source>Such values are no probabilities. Logistic regression passes the line through the sigmoid σ, which bends any number to between 0 and 1.</source>
<translation>这样的值不可能是概率。逻辑回归让直线再经过 sigmoid 函数 σ，它能把任何数压到 0 和 1 之间。</translation>
</message>
<message>
<location filename="../../resources/lessons/7-probability.toml" />
<source>A probability of 0.8 is odds of 4 to 1. The logarithm of the odds is the log-odds. What does this S-shaped curve look like in log-odds?</source>
<translation>概率 0.8 相当于 4 比 1 的几率，几率的对数叫作对数几率。换成对数几率后，这条 S 形曲线是什么样子？</translation>
</message>
<message>
<location filename="../../resources/lessons/7-probability.toml" />
<source>A straight line</source>
<translation>一条向上倾斜的直线</translation>
</message>
<message>
<location filename="../../resources/lessons/7-probability.toml" />
<source>A steeper S</source>
<translation>更陡的 S 形</translation>
</message>
<message>
<location filename="../../resources/lessons/7-probability.toml" />
<source>A curve that levels off, like a logarithm</source>
<translation>像对数那样逐渐变平的曲线</translation>
</message>
<message>
<location filename="../../resources/lessons/7-probability.toml" />
<source>Log-odds have no floor or ceiling, so the flat ends are stretched out.</source>
<translation>对数几率没有上下限，所以平坦的两端会被拉开。</translation>
</message>
<message>
<location filename="../../resources/lessons/7-probability.toml" />
<source>The odds grow exponentially with x, and the logarithm undoes just that.</source>
<translation>几率随 x 按指数增长，对数恰好把它抵消。</translation>
</message>
<message>
<location filename="../../resources/lessons/7-probability.toml" />
<source>Press Show me to switch to the log-odds axis.</source>
<translation>按“看结果”切换到对数几率轴。</translation>
</message>
<message>
<location filename="../../resources/lessons/7-probability.toml" />
<source>The log-odds undo the sigmoid, and leave the line inside it. Each hour adds the same amount to the log-odds, but not to the probability.</source>
<translation>对数几率抵消了 sigmoid，只剩下里面的直线。每多学一小时，对数几率增加的量相同，概率增加的量却不同。</translation>
</message>
<message>
<location filename="../../resources/lessons/7-probability.toml" />
<source>The loss is now cross-entropy: minus the log of the probability given to what really happened. Giving it 0.5 costs 0.69. What does giving it 0.01 cost?</source>
<translation>现在的损失是交叉熵：模型给真实结果的概率取对数，再取负号。给出 0.5 时损失是 0.69，那么给出 0.01 时是多少？</translation>
</message>
<message>
<location filename="../../resources/lessons/7-probability.toml" />
<source>About 1, the most possible</source>
<translation>约为 1，已是上限</translation>
</message>
<message>
<location filename="../../resources/lessons/7-probability.toml" />
<source>About 1.4, twice as much</source>
<translation>约为 1.4，是两倍</translation>
</message>
<message>
<location filename="../../resources/lessons/7-probability.toml" />
<source>About 4.6, and it can go higher</source>
<translation>约为 4.6，还可以更高</translation>
</message>
<message>
<location filename="../../resources/lessons/7-probability.toml" />
<source>The error in the probability is at most 1, but its logarithm has no limit.</source>
<translation>概率的误差最多是 1，但它的对数没有上限。</translation>
</message>
<message>
<location filename="../../resources/lessons/7-probability.toml" />
<source>The error has about doubled, but the loss grows faster than the error.</source>
<translation>误差大约变为两倍，但损失比误差增长得快。</translation>
</message>
<message>
<location filename="../../resources/lessons/7-probability.toml" />
<source>Press Show me for the loss of each point. The further left it is, the more confidently wrong the model is.</source>
<translation>按“看结果”显示每个点的损失。点越靠左，模型在它上面就错得越自信。</translation>
</message>
<message>
<location filename="../../resources/lessons/7-probability.toml" />
<source>A confident mistake can cost any amount, while a confident right answer costs almost nothing. So the model learns to be sure only where it can be.</source>
<translation>自信的错误代价可以任意大，自信的正确答案则几乎没有代价。于是模型学会只在有把握的地方才自信。</translation>
</message>
<message>
<location filename="../../resources/lessons/7-probability.toml" />
<source>This start is sure that every point is in class 1, and is wrong about half of them. Which loss will lead it out within 200 epochs?</source>
<translation>这个起点确信所有点都属于类别 1，其中一半是错的。哪种损失能在 200 轮内把它纠正过来？</translation>
</message>
<message>
<location filename="../../resources/lessons/7-probability.toml" />
<source>Only squared error</source>
<translation>只有平方误差</translation>
</message>
<message>
<location filename="../../resources/lessons/7-probability.toml" />
<source>Only cross-entropy</source>
<translation>只有交叉熵</translation>
</message>
<message>
<location filename="../../resources/lessons/7-probability.toml" />
<source>Both, as it is so wrong</source>
<translation>都能，因为错得很厉害</translation>
</message>
<message>
<location filename="../../resources/lessons/7-probability.toml" />
<source>Its error is large, but its gradient is tiny, and only the gradient moves the weights.</source>
<translation>它的误差很大，梯度却很小，而推动权重的只有梯度。</translation>
</message>
<message>
<location filename="../../resources/lessons/7-probability.toml" />
<source>A large loss need not be a steep one. Squared error is on a plateau here.</source>
<translation>损失大不等于坡度陡。平方误差在这里正处于平坦区。</translation>
</message>
<message>
<location filename="../../resources/lessons/7-probability.toml" />
<source>Squared error is pinned. Choose Cross-entropy as the loss and press Space.</source>
<translation>平方误差已固定。把损失选为“交叉熵”，然后按空格键。</translation>
</message>
<message>
<location filename="../../resources/lessons/7-probability.toml" />
<source>Where the model is sure, the sigmoid is flat, and squared error stays at 50% accuracy. The logarithm undoes that flatness, and accuracy passes 95%.</source>
<translation>模型很确信的地方 sigmoid 是平的，所以平方误差的准确率停在 50%。对数抵消了这种平坦，准确率超过了 95%。</translation>
</message>
<message>
<location filename="../../resources/lessons/7-probability.toml" />
<source>Logistic regression fits a straight line to the log-odds, and the sigmoid turns that into a probability. Its loss is cross-entropy, which charges most for confident mistakes and keeps learning from them.</source>
<translation>逻辑回归用直线拟合对数几率，再由 sigmoid 函数把它变成概率。它的损失是交叉熵：越是自信的错误代价越高，模型也能持续从中学习。</translation>
</message>
<message>
<location filename="../../resources/lessons/8-boundaries.toml" />
<source>Decision boundaries</source>
<translation>决策边界</translation>
</message>
<message>
<location filename="../../resources/lessons/8-boundaries.toml" />
<source>Now there are two features, and colour shows the class. The decision boundary is where both classes have probability 0.5. What shape will it have?</source>
<translation>现在有两个特征，颜色表示类别。决策边界是两个类别的概率都为 0.5 的地方。它会是什么形状？</translation>
</message>
<message>
<location filename="../../resources/lessons/8-boundaries.toml" />
<source>An S, like the sigmoid</source>
<translation>S 形，像 sigmoid 一样</translation>
</message>
<message>
<location filename="../../resources/lessons/8-boundaries.toml" />
<source>A straight line across the plane</source>
<translation>一条横贯平面的直线</translation>
</message>
<message>
<location filename="../../resources/lessons/8-boundaries.toml" />
<source>A path that winds between the classes</source>
<translation>在两类之间蜿蜒的曲线</translation>
</message>
<message>
<location filename="../../resources/lessons/8-boundaries.toml" />
<source>The S is in the shading, as you walk across the boundary.</source>
<translation>S 形体现在穿过边界时颜色深浅的变化上。</translation>
</message>
<message>
<location filename="../../resources/lessons/8-boundaries.toml" />
<source>Three weights cannot describe such a path. Some points stay on the wrong side.</source>
<translation>三个权重描述不了这样的曲线，总有一些点留在错误的一侧。</translation>
</message>
<message>
<location filename="../../resources/lessons/8-boundaries.toml" />
<source>Press Space. Misclassified points are ringed.</source>
<translation>按空格键。分类错误的点会被圈出来。</translation>
</message>
<message>
<location filename="../../resources/lessons/8-boundaries.toml" />
<source>The sigmoid gives 0.5 where the score inside it is 0, and that is the equation of a straight line.</source>
<translation>sigmoid 里面的得分为 0 时概率是 0.5，而“得分等于 0”正是一条直线的方程。</translation>
</message>
<message>
<location filename="../../resources/lessons/8-boundaries.toml" />
<source>Multiply all three weights by 10. What happens to the boundary?</source>
<translation>把三个权重都乘以 10，决策边界会怎样？</translation>
</message>
<message>
<location filename="../../resources/lessons/8-boundaries.toml" />
<source>It turns, and gets steeper</source>
<translation>会转动，变得更陡</translation>
</message>
<message>
<location filename="../../resources/lessons/8-boundaries.toml" />
<source>It moves away from the origin</source>
<translation>会远离原点</translation>
</message>
<message>
<location filename="../../resources/lessons/8-boundaries.toml" />
<source>It stays exactly where it is</source>
<translation>仍然留在原处</translation>
</message>
<message>
<location filename="../../resources/lessons/8-boundaries.toml" />
<source>Its direction depends on the ratio of the weights, which is the same.</source>
<translation>它的方向取决于权重之比，而比值没有变。</translation>
</message>
<message>
<location filename="../../resources/lessons/8-boundaries.toml" />
<source>It would if only the intercept grew.</source>
<translation>只增大截距时才会这样。</translation>
</message>
<message>
<location filename="../../resources/lessons/8-boundaries.toml" />
<source>Type -40, 5, 3 as the starting weights, and watch the shading.</source>
<translation>把初始权重设为 -40, 5, 3，观察颜色的深浅。</translation>
</message>
<message>
<location filename="../../resources/lessons/8-boundaries.toml" />
<source>Ten times 0 is still 0, so the boundary and the accuracy stay. But the model is now far surer on both sides, and its mistakes cost more.</source>
<translation>0 的十倍还是 0，所以边界和准确率都不变。但模型在两侧都自信得多，犯错的代价也更高。</translation>
</message>
<message>
<location filename="../../resources/lessons/8-boundaries.toml" />
<source>Here one class surrounds the other. What accuracy will the same model reach in 2,000 epochs?</source>
<translation>这里一个类别包围着另一个。同样的模型训练 2000 轮，准确率能达到多少？</translation>
</message>
<message>
<location filename="../../resources/lessons/8-boundaries.toml" />
<source>Under 65%, little better than a coin</source>
<translation>不到 65%，比抛硬币好不了多少</translation>
</message>
<message>
<location filename="../../resources/lessons/8-boundaries.toml" />
<source>Over 95%, as the classes are apart</source>
<translation>超过 95%，因为两类分得很开</translation>
</message>
<message>
<location filename="../../resources/lessons/8-boundaries.toml" />
<source>About 80%, and still rising</source>
<translation>约 80%，并且还在上升</translation>
</message>
<message>
<location filename="../../resources/lessons/8-boundaries.toml" />
<source>They are apart, but no straight line runs between them.</source>
<translation>它们确实分得开，但没有一条直线能把它们隔开。</translation>
</message>
<message>
<location filename="../../resources/lessons/8-boundaries.toml" />
<source>Training soon finds the best line. More epochs cannot bend it.</source>
<translation>训练很快就找到了最好的直线，再多的轮数也不能把它变弯。</translation>
</message>
<message>
<location filename="../../resources/lessons/8-boundaries.toml" />
<source>The model is too simple for the data: it underfits. That needs other terms, not more training.</source>
<translation>模型对这份数据来说太简单了，这叫欠拟合。它需要的是新的项，而不是更多的训练。</translation>
</message>
<message>
<location filename="../../resources/lessons/8-boundaries.toml" />
<source>The degree adds powers and products of the features as new terms. Raise it until the boundary separates these classes.</source>
<translation>提高阶数会把特征的幂和乘积作为新的项加入模型。请提高阶数，直到边界能分开这两类。</translation>
</message>
<message>
<location filename="../../resources/lessons/8-boundaries.toml" />
<source>Degree 2 is enough: with x² and y², a score of 0 can be a circle. The model is still linear in its weights, so it trains in the same way.</source>
<translation>2 阶就够了：有了 x² 和 y²，得分为 0 的地方就可以是一个圆。模型对权重仍然是线性的，所以训练方法不变。</translation>
</message>
<message>
<location filename="../../resources/lessons/8-boundaries.toml" />
<source>The boundary is where the score is 0 and the probability 0.5. It is straight unless you add terms such as squares. The size of the weights sets only how fast the probability changes across it.</source>
<translation>决策边界是得分为 0、概率为 0.5 的地方。除非加入平方之类的项，它总是直的。权重的整体大小只决定概率在边界两侧变化得多快。</translation>
</message>
<message>
<location filename="../../resources/lessons/9-thresholds.toml" />
<source>Thresholds and ROC</source>
<translation>阈值与 ROC 曲线</translation>
</message>
<message>
<location filename="../../resources/lessons/9-thresholds.toml" />
<source>Say that B is an illness. Recall is the share of the ill whom we flag. Precision is the share of the flagged who are ill. What if we flag from a probability of 0.1, not 0.5?</source>
<translation>假设 B 表示患病。召回率是患者中被检出的比例，精确率是被检出者中真正患病的比例。如果把判为患病的阈值从 0.5 降到 0.1，会怎样？</translation>
</message>
<message>
<location filename="../../resources/lessons/9-thresholds.toml" />
<source>Recall and precision both rise</source>
<translation>召回率和精确率都上升</translation>
</message>
<message>
<location filename="../../resources/lessons/9-thresholds.toml" />
<source>Recall rises, precision falls</source>
<translation>召回率上升，精确率下降</translation>
</message>
<message>
<location filename="../../resources/lessons/9-thresholds.toml" />
<source>Recall falls, precision rises</source>
<translation>召回率下降，精确率上升</translation>
</message>
<message>
<location filename="../../resources/lessons/9-thresholds.toml" />
<source>Most of those who are newly flagged are healthy.</source>
<translation>新被检出的人大多是健康的。</translation>
</message>
<message>
<location filename="../../resources/lessons/9-thresholds.toml" />
<source>That is a higher threshold. A lower one flags more people.</source>
<translation>那是提高阈值的结果。降低阈值会检出更多的人。</translation>
</message>
<message>
<location filename="../../resources/lessons/9-thresholds.toml" />
<source>Drag the threshold in Metrics down to 0.1.</source>
<translation>在“指标”中把阈值拖到 0.1。</translation>
</message>
<message>
<location filename="../../resources/lessons/9-thresholds.toml" />
<source>Missed cases fall from 5 to 1, and false alarms rise from 5 to 18. The weights are the same: only the boundary has shifted.</source>
<translation>漏报从 5 个降到 1 个，误报从 5 个升到 18 个。权重没有变，只是边界平移了。</translation>
</message>
<message>
<location filename="../../resources/lessons/9-thresholds.toml" />
<source>Now suppose that the treatment is risky, so false alarms matter most. Set the threshold to 0.8. In the confusion matrix, how many of the ill (B) are missed?</source>
<translation>再假设治疗有风险，所以最要紧的是避免误报。把阈值设为 0.8。在混淆矩阵中，有多少患者（B）被漏掉了？</translation>
</message>
<message>
<location filename="../../resources/lessons/9-thresholds.toml" />
<source>At 0.8 there are no false alarms, but 8 of the 50 are missed. The right threshold depends on what each mistake costs, which the data cannot tell you.</source>
<translation>阈值为 0.8 时没有误报，但 50 名患者中漏掉了 8 名。阈值该取多少，要看两种错误各自的代价，而数据回答不了这个问题。</translation>
</message>
<message>
<location filename="../../resources/lessons/9-thresholds.toml" />
<source>The ROC curve plots recall against the share of the healthy who are flagged. AUC is the area under it. What does lowering the threshold do to AUC?</source>
<translation>ROC 曲线的纵轴是召回率，横轴是健康者中被误报的比例。AUC 是曲线下的面积。降低阈值对 AUC 有什么影响？</translation>
</message>
<message>
<location filename="../../resources/lessons/9-thresholds.toml" />
<source>Raises it, with recall</source>
<translation>随召回率一起上升</translation>
</message>
<message>
<location filename="../../resources/lessons/9-thresholds.toml" />
<source>Lowers it, with accuracy</source>
<translation>随准确率一起下降</translation>
</message>
<message>
<location filename="../../resources/lessons/9-thresholds.toml" />
<source>Leaves it just as it was</source>
<translation>与原来相比完全不变</translation>
</message>
<message>
<location filename="../../resources/lessons/9-thresholds.toml" />
<source>Recall belongs to one point of the curve. The area belongs to all of it.</source>
<translation>召回率只对应曲线上的一个点，面积则属于整条曲线。</translation>
</message>
<message>
<location filename="../../resources/lessons/9-thresholds.toml" />
<source>Accuracy needs a threshold. AUC needs only the order of the probabilities.</source>
<translation>准确率依赖于阈值，AUC 只依赖于概率的排序。</translation>
</message>
<message>
<location filename="../../resources/lessons/9-thresholds.toml" />
<source>Drag the threshold, and watch the dot on the curve.</source>
<translation>拖动阈值，观察曲线上的圆点。</translation>
</message>
<message>
<location filename="../../resources/lessons/9-thresholds.toml" />
<source>The threshold only picks a point on the curve. An AUC of 0.97 says that in 97% of pairs of an ill and a healthy person, the ill one scores higher.</source>
<translation>阈值只是在曲线上选一个点。AUC 为 0.97 的意思是：任取一名患者和一名健康者，有 97% 的情况是患者得分更高。</translation>
</message>
<message>
<location filename="../../resources/lessons/9-thresholds.toml" />
<source>Another model picks out houses that cost over 700 thousand, from their age. They are 7 of 150. Its accuracy is 95%. What does that say of its recall?</source>
<translation>另一个模型根据房龄找出价格超过 700 千元的房屋，150 套中有 7 套。它的准确率是 95%。由此能知道它的召回率吗？</translation>
</message>
<message>
<location filename="../../resources/lessons/9-thresholds.toml" />
<source>Nothing: it could be 0</source>
<translation>不能，召回率可能是 0</translation>
</message>
<message>
<location filename="../../resources/lessons/9-thresholds.toml" />
<source>It is about 95% too</source>
<translation>召回率也约为 95%</translation>
</message>
<message>
<location filename="../../resources/lessons/9-thresholds.toml" />
<source>It is at least a half</source>
<translation>召回率至少有一半</translation>
</message>
<message>
<location filename="../../resources/lessons/9-thresholds.toml" />
<source>Accuracy counts all the houses, and nearly all of them are cheaper.</source>
<translation>准确率统计的是全部房屋，而其中绝大多数都没那么贵。</translation>
</message>
<message>
<location filename="../../resources/lessons/9-thresholds.toml" />
<source>Missing all seven costs less than 5% of the accuracy.</source>
<translation>即使七套全部漏掉，准确率也只损失不到 5%。</translation>
</message>
<message>
<location filename="../../resources/lessons/9-thresholds.toml" />
<source>Press Show me for the confusion matrix.</source>
<translation>按“看结果”显示混淆矩阵。</translation>
</message>
<message>
<location filename="../../resources/lessons/9-thresholds.toml" />
<source>This model always says no, and finds none of the seven. Always compare accuracy with the baseline of guessing the commonest class.</source>
<translation>这个模型永远回答“不是”，七套一套也没找到。一定要把准确率与“总是猜最常见的类别”这条基线相比较。</translation>
</message>
<message>
<location filename="../../resources/lessons/9-thresholds.toml" />
<source>A threshold turns probabilities into decisions, and trades missed cases against false alarms. The ROC curve shows every threshold at once. Where one class is rare, look at recall and precision, not at accuracy alone.</source>
<translation>阈值把概率变成决策，并在漏报和误报之间做权衡。ROC 曲线同时展示所有的阈值。某个类别很少见时，要看召回率和精确率，不能只看准确率。</translation>
</message>
</context>
</TS>