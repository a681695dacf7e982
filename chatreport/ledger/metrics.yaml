revenue:
  en: [revenue, revenues, total revenue, net revenue, net sales, total net sales, sales, top line]
  zh: [营业收入, 营收, 收入, 主营业务收入]
  formulas: [net_interest_income + noninterest_income]
  xbrl: [Revenues, RevenuesNetOfInterestExpense, RegulatedAndUnregulatedOperatingRevenue,
    RevenueFromContractWithCustomerExcludingAssessedTax, RevenueFromContractWithCustomerIncludingAssessedTax,
    SalesRevenueNet, SalesRevenueGoodsNet, SalesRevenueServicesNet, RealEstateRevenueNet, Revenue,
    RevenueFromContractsWithCustomers]
total_operating_revenue:
  en: [total operating revenue]
  zh: [营业总收入, 总营收, 总收入]
cost_of_revenue:
  en: [cost of sales, cost of revenue, cost of goods sold, COGS]
  zh: [营业成本]
  sectors: [general]
  formulas: [revenue - gross_profit]
  xbrl: [CostOfRevenue, CostOfGoodsAndServicesSold, CostOfGoodsSold, CostOfServices,
    CostOfGoodsAndServiceExcludingDepreciationDepletionAndAmortization, CostOfSales]
gross_profit:
  en: [gross profit]
  zh: [毛利, 毛利润]
  sectors: [general]
  formulas: [revenue - cost_of_revenue]
  xbrl: [GrossProfit]
rd_expense:
  en: [R&D expense, research and development, R&D]
  zh: [研发费用]
  xbrl: [ResearchAndDevelopmentExpense, ResearchAndDevelopmentExpenseExcludingAcquiredInProcessCost,
    ResearchAndDevelopmentExpenseSoftwareExcludingAcquiredInProcessCost]
sga_expense:
  en: [SG&A expense, selling general and administrative, SG&A]
  zh: [销售及管理费用]
  formulas: [selling_expense + admin_expense]
  xbrl: [SellingGeneralAndAdministrativeExpense]
selling_expense:
  en: [selling expense, sales and marketing]
  zh: [销售费用]
  xbrl: [SellingAndMarketingExpense, SellingExpense, SalesAndMarketingExpense]
admin_expense:
  en: [administrative expense, general and administrative, G&A]
  zh: [管理费用]
  xbrl: [GeneralAndAdministrativeExpense, AdministrativeExpense]
finance_expense:
  en: [finance expense]
  zh: [财务费用]
operating_expenses:
  en: [operating expenses, opex, operating costs]
  zh: [营业费用]
  sectors: [general]
  formulas: [gross_profit - operating_income]
operating_income:
  en: [operating income, operating profit, income from operations]
  zh: [营业利润]
  xbrl: [OperatingIncomeLoss, ProfitLossFromOperatingActivities]
ebitda:
  en: [EBITDA]
  zh: [EBITDA]
  sectors: [general, reit]
  formulas: [operating_income + depreciation]
non_operating_income:
  en: [non-operating income, other income]
  zh: [营业外收支]
  sectors: [general, reit]
  formulas: [pretax_income - operating_income]
interest_expense:
  en: [interest expense]
  zh: [利息费用]
  xbrl: [InterestExpense, InterestExpenseNonoperating, InterestExpenseOperating, InterestExpenseDebt, FinanceCosts]
pretax_income:
  en: [pre-tax income, pre-tax profit, income before taxes]
  zh: [利润总额, 税前利润]
  xbrl: [IncomeLossFromContinuingOperationsBeforeIncomeTaxesExtraordinaryItemsNoncontrollingInterest,
    IncomeLossFromContinuingOperationsBeforeIncomeTaxesMinorityInterestAndIncomeLossFromEquityMethodInvestments,
    ProfitLossBeforeTax]
income_tax:
  en: [income tax, provision for income taxes, tax expense]
  zh: [所得税费用, 所得税]
  xbrl: [IncomeTaxExpenseBenefit, IncomeTaxExpenseContinuingOperations]
net_income:
  en: [net income, net profit, net earnings, earnings, profit, bottom line]
  zh: [归母净利润, 归母净利, 归属于上市公司股东的净利润, 归属于母公司所有者的净利润]
  formulas: [net_income_total - minority_income]
  xbrl: [NetIncomeLoss, ProfitLossAttributableToOwnersOfParent]
net_income_total:
  en: [net income including minorities]
  zh: [净利润]
  formulas: [net_income + minority_income]
  xbrl: [ProfitLoss]
minority_income:
  en: [profit attributable to minorities]
  zh: [少数股东损益]
  xbrl: [NetIncomeLossAttributableToNoncontrollingInterest, ProfitLossAttributableToNoncontrollingInterests]
net_income_common:
  en: [net income to common shareholders]
  zh: [归属于普通股股东的净利润]
  xbrl: [NetIncomeLossAvailableToCommonStockholdersBasic, ProfitLossAttributableToOrdinaryEquityHoldersOfParentEntity]
net_income_recurring:
  en: [recurring net income]
  zh: [扣非归母净利润, 扣非净利润]
discontinued_income:
  en: [income from discontinued operations]
  zh: [终止经营净利润]
  xbrl: [IncomeLossFromDiscontinuedOperationsNetOfTax,
    IncomeLossFromDiscontinuedOperationsNetOfTaxAttributableToReportingEntity, ProfitLossFromDiscontinuedOperations]
continuing_income:
  en: [income from continuing operations]
  zh: [持续经营净利润]
  xbrl: [IncomeLossFromContinuingOperationsIncludingPortionAttributableToNoncontrollingInterest,
    ProfitLossFromContinuingOperations]
eps_diluted:
  en: [diluted EPS, EPS, diluted earnings per share, earnings per share, earnings per diluted share]
  zh: [稀释每股收益]
  unit: per_share
  kind: rate
  xbrl: [EarningsPerShareDiluted, EarningsPerShareBasicAndDiluted, DilutedEarningsLossPerShare,
    BasicAndDilutedEarningsLossPerShare]
eps_basic:
  en: [basic EPS, basic earnings per share]
  zh: [基本每股收益, 每股收益]
  unit: per_share
  kind: rate
  xbrl: [EarningsPerShareBasic, EarningsPerShareBasicAndDiluted, BasicEarningsLossPerShare,
    BasicAndDilutedEarningsLossPerShare]
eps_continuing:
  en: [diluted EPS from continuing operations]
  zh: [持续经营稀释每股收益]
  unit: per_share
  kind: rate
  xbrl: [IncomeLossFromContinuingOperationsPerDilutedShare, DilutedEarningsLossPerShareFromContinuingOperations]
shares_diluted:
  en: [diluted share count, diluted shares, share count]
  zh: [稀释加权股本]
  unit: shares
  kind: rate
  xbrl: [WeightedAverageNumberOfDilutedSharesOutstanding, WeightedAverageNumberOfShareOutstandingBasicAndDiluted,
    AdjustedWeightedAverageShares]
shares_basic:
  en: [basic share count, basic shares]
  zh: [基本加权股本]
  unit: shares
  kind: rate
  xbrl: [WeightedAverageNumberOfSharesOutstandingBasic, WeightedAverageNumberOfShareOutstandingBasicAndDiluted,
    WeightedAverageShares]
dividend_per_share:
  en: [dividend per share]
  zh: [每股股利]
  unit: per_share
  kind: flow
  xbrl: [CommonStockDividendsPerShareDeclared, CommonStockDividendsPerShareCashPaid,
    DividendsRecognisedAsDistributionsToOwnersPerShare]
operating_cash_flow:
  en: [operating cash flow, cash flow from operations, cash from operations]
  zh: [经营活动现金流量净额, 经营性现金流, 经营活动产生的现金流量净额]
  xbrl: [NetCashProvidedByUsedInOperatingActivities, NetCashProvidedByUsedInOperatingActivitiesContinuingOperations,
    CashFlowsFromUsedInOperatingActivities]
capex:
  en: [capital expenditure, capital expenditures, capex]
  zh: [资本开支]
  sectors: [general, reit]
  xbrl: [PaymentsToAcquirePropertyPlantAndEquipment, PaymentsToAcquireProductiveAssets, PaymentsForCapitalImprovements,
    PaymentsToAcquireOilAndGasPropertyAndEquipment, PurchaseOfPropertyPlantAndEquipmentClassifiedAsInvestingActivities]
free_cash_flow:
  en: [free cash flow, FCF]
  zh: [自由现金流]
  sectors: [general]
  formulas: [operating_cash_flow - capex]
investing_cash_flow:
  en: [investing cash flow]
  zh: [投资活动现金流量净额]
  xbrl: [NetCashProvidedByUsedInInvestingActivities, NetCashProvidedByUsedInInvestingActivitiesContinuingOperations,
    CashFlowsFromUsedInInvestingActivities]
financing_cash_flow:
  en: [financing cash flow]
  zh: [筹资活动现金流量净额]
  xbrl: [NetCashProvidedByUsedInFinancingActivities, NetCashProvidedByUsedInFinancingActivitiesContinuingOperations,
    CashFlowsFromUsedInFinancingActivities]
depreciation:
  en: [depreciation and amortisation, depreciation and amortization, D&A]
  zh: [折旧与摊销]
  xbrl: [DepreciationDepletionAndAmortization, DepreciationAmortizationAndAccretionNet, DepreciationAndAmortization,
    DepreciationAndAmortisationExpense, AdjustmentsForDepreciationAndAmortisationExpense]
stock_compensation:
  en: [share-based compensation, stock-based compensation]
  zh: [股份支付]
  xbrl: [ShareBasedCompensation, AllocatedShareBasedCompensationExpense, AdjustmentsForSharebasedPayments]
buybacks:
  en: [buybacks, share repurchases, repurchases]
  zh: [股份回购]
  xbrl: [PaymentsForRepurchaseOfCommonStock, PaymentsToAcquireOrRedeemEntitysShares]
dividends_paid:
  en: [dividends, dividends paid]
  zh: [现金分红]
  xbrl: [PaymentsOfDividendsCommonStock, PaymentsOfDividends, PaymentsOfOrdinaryDividends,
    DividendsPaidClassifiedAsFinancingActivities]
shareholder_returns:
  en: [shareholder returns, cash returned to shareholders]
  zh: [股东回报]
  formulas: [buybacks + dividends_paid]
cash:
  en: [cash and equivalents, cash and cash equivalents, cash]
  zh: [货币资金]
  kind: balance
  xbrl: [CashAndCashEquivalentsAtCarryingValue, CashAndCashEquivalents]
short_term_investments:
  en: [short-term investments]
  zh: [交易性金融资产]
  kind: balance
  xbrl: [ShortTermInvestments, MarketableSecuritiesCurrent, AvailableForSaleSecuritiesDebtSecuritiesCurrent,
    AvailableForSaleSecuritiesCurrent]
long_term_investments:
  en: [long-term investments]
  zh: [长期投资]
  kind: balance
  xbrl: [MarketableSecuritiesNoncurrent, LongTermInvestments, AvailableForSaleSecuritiesDebtSecuritiesNoncurrent]
liquid_assets:
  en: [cash and short-term investments]
  zh: [现金及短期投资]
  kind: balance
  sectors: [general, reit]
  formulas: [cash + short_term_investments, cash]
receivables:
  en: [receivables, accounts receivable]
  zh: [应收账款]
  kind: balance
  sectors: [general, reit]
  xbrl: [AccountsReceivableNetCurrent, ReceivablesNetCurrent, AccountsNotesAndLoansReceivableNetCurrent,
    CurrentTradeReceivables, TradeAndOtherCurrentReceivables]
inventory:
  en: [inventory, inventories]
  zh: [存货]
  kind: balance
  sectors: [general]
  xbrl: [InventoryNet, InventoryNetOfAllowancesCustomerAdvancesAndProgressBillings, RetailRelatedInventoryMerchandise,
    Inventories]
current_assets:
  en: [current assets]
  zh: [流动资产]
  kind: balance
  sectors: [general]
  xbrl: [AssetsCurrent, CurrentAssets]
ppe:
  en: ["property, plant and equipment", PP&E]
  zh: [固定资产]
  kind: balance
  xbrl: [PropertyPlantAndEquipmentNet,
    PropertyPlantAndEquipmentAndFinanceLeaseRightOfUseAssetAfterAccumulatedDepreciationAndAmortization,
    PropertyPlantAndEquipment]
goodwill:
  en: [goodwill]
  zh: [商誉]
  kind: balance
  xbrl: [Goodwill]
total_assets:
  en: [total assets]
  zh: [总资产, 资产总计]
  kind: balance
  xbrl: [Assets]
payables:
  en: [payables, accounts payable]
  zh: [应付账款]
  kind: balance
  sectors: [general, reit]
  xbrl: [AccountsPayableCurrent, AccountsPayableTradeCurrent, TradeAndOtherCurrentPayablesToTradeSuppliers,
    TradeAndOtherCurrentPayables]
contract_liabilities:
  en: [contract liabilities, deferred revenue, unearned revenue]
  zh: [合同负债]
  kind: balance
  sectors: [general, reit]
  xbrl: [ContractWithCustomerLiabilityCurrent, DeferredRevenueCurrent, CurrentContractLiabilities]
current_liabilities:
  en: [current liabilities]
  zh: [流动负债]
  kind: balance
  sectors: [general]
  xbrl: [LiabilitiesCurrent, CurrentLiabilities]
short_term_borrowings:
  en: [short-term borrowings]
  zh: [短期借款]
  kind: balance
  xbrl: [ShortTermBorrowings, CommercialPaper, NotesAndLoansPayable, ShorttermBorrowings]
current_long_term_debt:
  en: [current portion of long-term debt]
  zh: [一年内到期的非流动负债]
  kind: balance
  xbrl: [LongTermDebtCurrent, LongTermDebtAndCapitalLeaseObligationsCurrent, ConvertibleDebtCurrent,
    CurrentPortionOfLongtermBorrowings]
current_debt:
  en: [current debt]
  zh: [短期有息负债]
  kind: balance
  sectors: [general, reit]
  parts: [short_term_borrowings, current_long_term_debt]
  xbrl: [DebtCurrent, CurrentBorrowingsAndCurrentPortionOfNoncurrentBorrowings]
long_term_debt:
  en: [long-term debt]
  zh: [长期借款]
  kind: balance
  xbrl: [LongTermDebtNoncurrent, LongTermDebtAndCapitalLeaseObligations, ConvertibleDebtNoncurrent,
    ConvertibleLongTermNotesPayable, LongTermNotesPayable, LongtermBorrowings]
bonds_payable:
  en: [bonds payable]
  zh: [应付债券]
  kind: balance
  xbrl: [NoncurrentPortionOfNoncurrentBondsIssued]
debt:
  en: [debt, total debt, borrowings]
  zh: [有息负债]
  kind: balance
  sectors: [general, reit]
  parts: [current_debt, long_term_debt, bonds_payable]
  xbrl: [DebtLongtermAndShorttermCombinedAmount, DebtAndCapitalLeaseObligations, Borrowings]
net_debt:
  en: [net debt]
  zh: [净负债]
  kind: balance
  sectors: [general, reit]
  formulas: [debt - liquid_assets]
total_liabilities:
  en: [total liabilities]
  zh: [总负债, 负债合计]
  kind: balance
  formulas: [liabilities_and_equity - temporary_equity - total_equity, liabilities_and_equity - total_equity]
  xbrl: [Liabilities]
equity:
  en: [shareholders' equity, stockholders' equity, book value]
  zh: [归母净资产, 归属于上市公司股东的净资产]
  kind: balance
  formulas: [total_equity - minority_interest]
  xbrl: [StockholdersEquity, EquityAttributableToOwnersOfParent]
preferred_equity:
  en: [preferred equity, preferred stock]
  zh: [其他权益工具]
  kind: balance
  xbrl: [PreferredStockIncludingAdditionalPaidInCapitalNetOfDiscount, PreferredStockIncludingAdditionalPaidInCapital,
    PreferredStockValue]
minority_interest:
  en: [minority interests, non-controlling interests]
  zh: [少数股东权益]
  kind: balance
  xbrl: [MinorityInterest, NoncontrollingInterests]
temporary_equity:
  en: [temporary equity, redeemable equity]
  zh: [夹层权益]
  kind: balance
  xbrl: [TemporaryEquityCarryingAmountIncludingPortionAttributableToNoncontrollingInterests,
    TemporaryEquityCarryingAmountAttributableToParent, RedeemableNoncontrollingInterestEquityCarryingAmount]
total_equity:
  en: [total equity]
  zh: [所有者权益合计]
  kind: balance
  formulas: [equity + minority_interest, equity]
  xbrl: [StockholdersEquityIncludingPortionAttributableToNoncontrollingInterest, Equity]
liabilities_and_equity:
  en: [total liabilities and equity]
  zh: [负债和所有者权益总计]
  kind: balance
  xbrl: [LiabilitiesAndStockholdersEquity, EquityAndLiabilities]
net_interest_income:
  en: [net interest income, NII]
  zh: [利息净收入]
  sectors: [bank]
  xbrl: [InterestIncomeExpenseNet, InterestRevenueExpense]
noninterest_income:
  en: [non-interest income, noninterest income, noninterest revenue]
  zh: [非利息收入]
  sectors: [bank]
  formulas: [revenue - net_interest_income]
  xbrl: [NoninterestIncome]
noninterest_expense:
  en: [non-interest expense, noninterest expense]
  zh: [业务及管理费]
  sectors: [bank]
  xbrl: [NoninterestExpense]
credit_provision:
  en: [provision for credit losses, credit costs]
  zh: [信用减值损失]
  sectors: [bank]
  xbrl: [ProvisionForLoanLeaseAndOtherLosses, ProvisionForLoanAndLeaseLosses,
    FinancingReceivableExcludingAccruedInterestCreditLossExpenseReversal, ProvisionForLoanLossesExpensed]
loans:
  en: [loans]
  zh: [贷款总额]
  kind: balance
  sectors: [bank]
  xbrl: [FinancingReceivableExcludingAccruedInterestBeforeAllowanceForCreditLoss,
    LoansAndLeasesReceivableNetOfDeferredIncome, NotesReceivableGross, LoansAndAdvancesToCustomers]
deposits:
  en: [deposits]
  zh: [吸收存款]
  kind: balance
  sectors: [bank]
  xbrl: [Deposits, DepositsFromCustomers]
premiums_earned:
  en: [premiums earned, net premiums earned]
  zh: [已赚保费]
  sectors: [insurer]
  xbrl: [PremiumsEarnedNet, PremiumsEarnedNetPropertyAndCasualty, InsuranceRevenue]
insurance_claims:
  en: [claims and benefits, policyholder benefits]
  zh: [赔付支出]
  sectors: [insurer]
  xbrl: [PolicyholderBenefitsAndClaimsIncurredNet, IncurredClaimsPropertyCasualtyAndLiability]
investment_income:
  en: [net investment income]
  zh: [净投资收益]
  sectors: [insurer]
  xbrl: [NetInvestmentIncome]
loss_ratio:
  en: [loss ratio]
  zh: [赔付率]
  unit: ratio
  kind: rate
  sectors: [insurer]
  formulas: [insurance_claims / premiums_earned]
rental_income:
  en: [rental income]
  zh: [租金收入]
  sectors: [reit]
  xbrl: [OperatingLeaseLeaseIncome, OperatingLeasesIncomeStatementLeaseRevenue, RentalIncomeFromInvestmentProperty]
real_estate:
  en: ["real estate, net", investment property]
  zh: [投资性房地产]
  kind: balance
  sectors: [reit]
  xbrl: [RealEstateInvestmentPropertyNet, InvestmentProperty]
ffo:
  en: [funds from operations, FFO]
  zh: [营运现金流(FFO)]
  sectors: [reit]
gross_margin:
  en: [gross margin]
  zh: [毛利率]
  unit: ratio
  kind: rate
  sectors: [general]
  formulas: [gross_profit / revenue]
operating_margin:
  en: [operating margin]
  zh: [营业利润率]
  unit: ratio
  kind: rate
  formulas: [operating_income / revenue]
net_margin:
  en: [net margin]
  zh: [归母净利率, 净利率]
  unit: ratio
  kind: rate
  formulas: [net_income / revenue]
opex_ratio:
  en: [operating expense ratio]
  zh: [营业费用率]
  unit: ratio
  kind: rate
  sectors: [general]
  formulas: [operating_expenses / revenue]
rd_ratio:
  en: [R&D ratio]
  zh: [研发费用率]
  unit: ratio
  kind: rate
  formulas: [rd_expense / revenue]
sga_ratio:
  en: [SG&A ratio]
  zh: [销售及管理费用率]
  unit: ratio
  kind: rate
  formulas: [sga_expense / revenue]
tax_rate:
  en: [effective tax rate, tax rate]
  zh: [有效税率]
  unit: ratio
  kind: rate
  formulas: [income_tax / pretax_income]
cash_conversion:
  en: [cash conversion]
  zh: [净现比]
  unit: ratio
  kind: rate
  sectors: [general]
  formulas: [operating_cash_flow / net_income]
cost_income_ratio:
  en: [cost/income ratio, efficiency ratio]
  zh: [成本收入比]
  unit: ratio
  kind: rate
  sectors: [bank]
  formulas: [noninterest_expense / revenue]
loan_deposit_ratio:
  en: [loan-to-deposit ratio]
  zh: [存贷比]
  unit: ratio
  kind: balance
  sectors: [bank]
  formulas: [loans / deposits]
roe:
  en: [return on equity, ROE]
  zh: [净资产收益率, ROE]
  unit: ratio
  kind: rate
  formulas:
    - net_income_common * per_year / ((opening_equity - opening_preferred_equity + equity - preferred_equity) / 2)
    - net_income * per_year / ((opening_equity + equity) / 2)
roa:
  en: [return on assets, ROA]
  zh: [总资产收益率, ROA]
  unit: ratio
  kind: rate
  formulas: [net_income_total * per_year / ((opening_total_assets + total_assets) / 2),
    net_income * per_year / ((opening_total_assets + total_assets) / 2)]
liabilities_to_assets:
  en: [liabilities to assets]
  zh: [资产负债率]
  unit: ratio
  kind: balance
  formulas: [total_liabilities / total_assets]
current_ratio:
  en: [current ratio]
  zh: [流动比率]
  unit: times
  kind: balance
  sectors: [general]
  formulas: [current_assets / current_liabilities]
inventory_days:
  en: [inventory days]
  zh: [存货周转天数]
  unit: days
  kind: rate
  sectors: [general]
  formulas: [(opening_inventory + inventory) / 2 * days / cost_of_revenue]
receivable_days:
  en: [receivable days, days sales outstanding, DSO]
  zh: [应收账款周转天数]
  unit: days
  kind: rate
  sectors: [general]
  formulas: [(opening_receivables + receivables) / 2 * days / revenue]
payable_days:
  en: [payable days, days payable outstanding]
  zh: [应付账款周转天数]
  unit: days
  kind: rate
  sectors: [general]
  formulas: [(opening_payables + payables) / 2 * days / cost_of_revenue]
price:
  en: [share price, closing price]
  zh: [股价, 收盘价]
  unit: per_share
  kind: market
high_52w:
  en: [52-week high]
  zh: [52周最高价]
  unit: per_share
  kind: market
low_52w:
  en: [52-week low]
  zh: [52周最低价]
  unit: per_share
  kind: market
turnover:
  en: [average daily turnover]
  zh: [日均成交额]
  kind: market
return_1y:
  en: [one-year price return]
  zh: [近一年涨跌幅]
  unit: ratio
  kind: market
shares_outstanding:
  en: [shares outstanding]
  zh: [总股本]
  unit: shares
  kind: market
  xbrl: [EntityCommonStockSharesOutstanding, CommonStockSharesOutstanding]
market_cap:
  en: [market cap, market capitalisation, market capitalization]
  zh: [总市值, 市值]
  kind: market
pe_ttm:
  en: [trailing P/E, P/E]
  zh: [市盈率(TTM), 市盈率]
  unit: times
  kind: market
pb:
  en: [P/B, price to book]
  zh: [市净率]
  unit: times
  kind: market
