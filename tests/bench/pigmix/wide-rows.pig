-- Each site's hits in each quarter of an hour
traffic = LOAD '$data/traffic' AS (site:chararray, q0:int, q1:int, q2:int, q3:int, q4:int, q5:int, q6:int, q7:int,
    q8:int, q9:int, q10:int, q11:int, q12:int, q13:int, q14:int, q15:int, q16:int, q17:int, q18:int, q19:int, q20:int,
    q21:int, q22:int, q23:int, q24:int, q25:int, q26:int, q27:int, q28:int, q29:int, q30:int, q31:int, q32:int, q33:int,
    q34:int, q35:int, q36:int, q37:int, q38:int, q39:int, q40:int, q41:int, q42:int, q43:int, q44:int, q45:int, q46:int,
    q47:int, q48:int, q49:int, q50:int, q51:int, q52:int, q53:int, q54:int, q55:int, q56:int, q57:int, q58:int, q59:int,
    q60:int, q61:int, q62:int, q63:int, q64:int, q65:int, q66:int, q67:int, q68:int, q69:int, q70:int, q71:int, q72:int,
    q73:int, q74:int, q75:int, q76:int, q77:int, q78:int, q79:int, q80:int, q81:int, q82:int, q83:int, q84:int, q85:int,
    q86:int, q87:int, q88:int, q89:int, q90:int, q91:int, q92:int, q93:int, q94:int, q95:int);
by_site = GROUP traffic BY site;
result = FOREACH by_site GENERATE group, SUM(traffic.q0), SUM(traffic.q1), SUM(traffic.q2), SUM(traffic.q3),
    SUM(traffic.q4), SUM(traffic.q5), SUM(traffic.q6), SUM(traffic.q7), SUM(traffic.q8), SUM(traffic.q9),
    SUM(traffic.q10), SUM(traffic.q11), SUM(traffic.q12), SUM(traffic.q13), SUM(traffic.q14), SUM(traffic.q15),
    SUM(traffic.q16), SUM(traffic.q17), SUM(traffic.q18), SUM(traffic.q19), SUM(traffic.q20), SUM(traffic.q21),
    SUM(traffic.q22), SUM(traffic.q23), SUM(traffic.q24), SUM(traffic.q25), SUM(traffic.q26), SUM(traffic.q27),
    SUM(traffic.q28), SUM(traffic.q29), SUM(traffic.q30), SUM(traffic.q31), SUM(traffic.q32), SUM(traffic.q33),
    SUM(traffic.q34), SUM(traffic.q35), SUM(traffic.q36), SUM(traffic.q37), SUM(traffic.q38), SUM(traffic.q39),
    SUM(traffic.q40), SUM(traffic.q41), SUM(traffic.q42), SUM(traffic.q43), SUM(traffic.q44), SUM(traffic.q45),
    SUM(traffic.q46), SUM(traffic.q47), SUM(traffic.q48), SUM(traffic.q49), SUM(traffic.q50), SUM(traffic.q51),
    SUM(traffic.q52), SUM(traffic.q53), SUM(traffic.q54), SUM(traffic.q55), SUM(traffic.q56), SUM(traffic.q57),
    SUM(traffic.q58), SUM(traffic.q59), SUM(traffic.q60), SUM(traffic.q61), SUM(traffic.q62), SUM(traffic.q63),
    SUM(traffic.q64), SUM(traffic.q65), SUM(traffic.q66), SUM(traffic.q67), SUM(traffic.q68), SUM(traffic.q69),
    SUM(traffic.q70), SUM(traffic.q71), SUM(traffic.q72), SUM(traffic.q73), SUM(traffic.q74), SUM(traffic.q75),
    SUM(traffic.q76), SUM(traffic.q77), SUM(traffic.q78), SUM(traffic.q79), SUM(traffic.q80), SUM(traffic.q81),
    SUM(traffic.q82), SUM(traffic.q83), SUM(traffic.q84), SUM(traffic.q85), SUM(traffic.q86), SUM(traffic.q87),
    SUM(traffic.q88), SUM(traffic.q89), SUM(traffic.q90), SUM(traffic.q91), SUM(traffic.q92), SUM(traffic.q93),
    SUM(traffic.q94), SUM(traffic.q95);
STORE result INTO '$out/1';
