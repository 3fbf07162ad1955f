{% macro m0() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m2() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m3() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m4() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m5() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m6() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m7() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m8() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m9() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m10() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m11() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m12() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m13() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m14() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m15() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m16() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m17() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m18() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m19() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m20() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m21() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m22() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m23() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m24() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m25() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m26() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m27() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m28() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m29() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m30() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m31() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m32() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m33() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m34() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m35() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m36() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m37() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m38() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m39() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m40() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m41() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m42() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m43() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m44() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m45() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m46() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m47() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m48() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m49() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m50() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m51() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m52() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m53() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m54() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m55() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m56() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m57() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m58() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m59() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m60() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m61() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m62() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m63() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m64() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m65() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m66() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m67() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m68() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m69() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m70() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m71() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m72() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m73() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m74() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m75() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m76() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m77() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m78() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m79() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m80() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m81() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m82() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m83() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m84() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m85() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m86() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m87() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m88() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m89() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m90() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m91() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m92() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m93() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m94() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m95() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m96() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m97() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m98() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m99() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m100() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m101() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m102() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m103() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m104() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m105() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m106() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m107() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m108() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m109() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m110() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m111() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m112() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m113() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m114() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m115() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m116() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m117() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m118() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m119() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m120() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m121() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m122() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m123() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m124() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m125() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m126() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m127() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m128() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m129() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m130() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m131() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m132() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m133() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m134() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m135() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m136() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m137() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m138() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m139() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m140() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m141() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m142() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m143() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m144() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m145() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m146() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m147() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m148() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m149() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m150() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m151() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m152() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m153() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m154() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m155() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m156() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m157() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m158() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m159() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m160() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m161() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m162() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m163() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m164() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m165() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m166() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m167() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m168() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m169() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m170() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m171() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m172() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m173() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m174() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m175() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m176() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m177() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m178() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m179() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m180() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m181() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m182() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m183() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m184() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m185() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m186() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m187() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m188() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m189() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m190() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m191() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m192() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m193() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m194() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m195() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m196() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m197() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m198() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m199() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m200() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m201() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m202() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m203() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m204() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m205() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m206() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m207() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m208() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m209() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m210() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m211() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m212() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m213() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m214() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m215() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m216() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m217() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m218() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m219() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m220() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m221() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m222() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m223() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m224() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m225() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m226() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m227() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m228() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m229() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m230() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m231() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m232() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m233() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m234() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m235() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m236() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m237() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m238() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m239() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m240() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m241() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m242() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m243() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m244() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m245() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m246() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m247() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m248() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m249() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m250() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m251() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m252() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m253() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m254() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m255() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m256() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m257() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m258() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m259() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m260() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m261() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m262() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m263() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m264() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m265() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m266() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m267() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m268() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m269() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m270() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m271() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m272() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m273() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m274() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m275() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m276() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m277() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m278() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m279() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m280() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m281() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m282() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m283() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m284() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m285() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m286() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m287() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m288() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m289() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m290() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m291() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m292() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m293() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m294() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m295() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m296() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m297() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m298() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m299() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m300() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m301() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m302() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m303() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m304() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m305() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m306() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m307() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m308() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m309() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m310() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m311() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m312() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m313() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m314() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m315() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m316() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m317() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m318() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m319() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m320() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m321() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m322() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m323() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m324() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m325() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m326() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m327() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m328() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m329() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m330() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m331() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m332() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m333() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m334() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m335() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m336() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m337() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m338() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m339() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m340() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m341() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m342() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m343() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m344() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m345() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m346() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m347() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m348() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m349() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m350() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m351() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m352() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m353() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m354() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m355() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m356() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m357() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m358() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m359() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m360() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m361() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m362() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m363() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m364() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m365() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m366() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m367() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m368() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m369() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m370() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m371() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m372() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m373() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m374() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m375() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m376() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m377() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m378() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m379() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m380() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m381() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m382() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m383() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m384() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m385() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m386() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m387() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m388() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m389() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m390() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m391() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m392() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m393() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m394() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m395() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m396() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m397() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m398() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m399() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m400() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m401() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m402() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m403() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m404() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m405() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m406() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m407() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m408() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m409() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m410() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m411() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m412() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m413() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m414() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m415() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m416() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m417() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m418() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m419() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m420() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m421() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m422() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m423() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m424() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m425() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m426() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m427() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m428() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m429() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m430() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m431() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m432() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m433() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m434() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m435() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m436() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m437() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m438() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m439() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m440() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m441() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m442() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m443() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m444() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m445() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m446() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m447() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m448() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m449() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m450() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m451() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m452() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m453() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m454() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m455() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m456() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m457() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m458() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m459() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m460() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m461() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m462() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m463() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m464() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m465() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m466() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m467() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m468() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m469() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m470() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m471() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m472() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m473() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m474() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m475() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m476() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m477() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m478() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m479() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m480() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m481() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m482() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m483() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m484() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m485() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m486() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m487() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m488() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m489() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m490() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m491() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m492() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m493() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m494() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m495() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m496() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m497() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m498() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m499() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m500() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m501() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m502() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m503() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m504() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m505() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m506() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m507() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m508() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m509() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m510() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m511() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m512() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m513() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m514() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m515() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m516() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m517() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m518() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m519() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m520() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m521() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m522() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m523() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m524() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m525() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m526() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m527() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m528() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m529() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m530() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m531() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m532() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m533() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m534() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m535() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m536() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m537() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m538() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m539() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m540() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m541() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m542() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m543() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m544() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m545() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m546() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m547() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m548() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m549() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m550() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m551() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m552() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m553() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m554() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m555() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m556() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m557() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m558() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m559() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m560() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m561() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m562() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m563() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m564() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m565() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m566() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m567() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m568() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m569() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m570() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m571() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m572() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m573() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m574() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m575() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m576() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m577() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m578() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m579() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m580() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m581() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m582() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m583() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m584() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m585() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m586() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m587() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m588() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m589() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m590() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m591() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m592() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m593() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m594() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m595() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m596() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m597() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m598() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m599() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m600() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m601() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m602() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m603() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m604() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m605() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m606() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m607() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m608() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m609() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m610() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m611() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m612() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m613() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m614() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m615() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m616() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m617() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m618() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m619() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m620() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m621() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m622() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m623() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m624() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m625() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m626() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m627() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m628() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m629() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m630() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m631() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m632() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m633() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m634() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m635() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m636() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m637() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m638() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m639() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m640() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m641() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m642() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m643() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m644() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m645() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m646() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m647() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m648() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m649() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m650() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m651() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m652() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m653() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m654() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m655() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m656() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m657() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m658() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m659() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m660() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m661() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m662() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m663() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m664() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m665() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m666() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m667() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m668() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m669() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m670() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m671() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m672() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m673() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m674() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m675() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m676() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m677() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m678() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m679() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m680() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m681() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m682() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m683() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m684() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m685() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m686() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m687() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m688() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m689() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m690() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m691() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m692() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m693() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m694() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m695() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m696() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m697() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m698() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m699() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m700() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m701() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m702() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m703() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m704() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m705() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m706() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m707() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m708() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m709() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m710() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m711() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m712() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m713() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m714() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m715() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m716() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m717() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m718() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m719() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m720() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m721() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m722() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m723() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m724() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m725() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m726() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m727() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m728() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m729() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m730() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m731() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m732() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m733() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m734() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m735() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m736() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m737() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m738() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m739() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m740() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m741() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m742() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m743() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m744() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m745() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m746() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m747() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m748() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m749() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m750() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m751() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m752() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m753() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m754() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m755() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m756() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m757() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m758() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m759() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m760() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m761() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m762() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m763() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m764() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m765() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m766() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m767() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m768() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m769() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m770() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m771() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m772() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m773() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m774() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m775() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m776() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m777() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m778() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m779() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m780() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m781() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m782() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m783() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m784() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m785() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m786() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m787() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m788() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m789() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m790() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m791() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m792() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m793() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m794() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m795() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m796() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m797() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m798() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m799() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m800() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m801() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m802() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m803() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m804() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m805() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m806() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m807() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m808() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m809() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m810() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m811() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m812() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m813() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m814() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m815() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m816() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m817() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m818() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m819() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m820() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m821() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m822() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m823() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m824() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m825() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m826() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m827() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m828() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m829() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m830() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m831() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m832() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m833() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m834() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m835() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m836() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m837() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m838() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m839() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m840() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m841() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m842() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m843() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m844() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m845() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m846() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m847() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m848() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m849() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m850() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m851() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m852() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m853() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m854() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m855() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m856() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m857() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m858() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m859() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m860() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m861() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m862() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m863() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m864() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m865() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m866() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m867() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m868() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m869() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m870() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m871() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m872() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m873() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m874() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m875() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m876() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m877() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m878() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m879() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m880() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m881() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m882() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m883() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m884() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m885() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m886() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m887() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m888() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m889() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m890() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m891() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m892() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m893() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m894() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m895() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m896() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m897() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m898() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m899() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m900() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m901() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m902() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m903() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m904() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m905() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m906() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m907() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m908() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m909() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m910() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m911() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m912() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m913() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m914() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m915() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m916() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m917() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m918() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m919() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m920() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m921() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m922() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m923() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m924() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m925() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m926() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m927() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m928() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m929() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m930() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m931() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m932() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m933() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m934() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m935() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m936() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m937() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m938() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m939() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m940() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m941() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m942() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m943() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m944() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m945() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m946() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m947() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m948() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m949() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m950() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m951() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m952() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m953() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m954() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m955() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m956() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m957() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m958() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m959() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m960() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m961() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m962() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m963() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m964() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m965() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m966() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m967() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m968() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m969() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m970() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m971() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m972() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m973() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m974() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m975() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m976() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m977() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m978() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m979() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m980() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m981() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m982() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m983() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m984() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m985() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m986() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m987() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m988() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m989() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m990() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m991() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m992() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m993() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m994() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m995() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m996() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m997() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m998() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m999() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1000() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1001() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1002() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1003() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1004() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1005() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1006() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1007() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1008() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1009() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1010() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1011() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1012() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1013() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1014() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1015() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1016() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1017() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1018() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1019() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1020() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1021() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1022() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1023() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1024() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1025() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1026() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1027() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1028() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1029() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1030() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1031() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1032() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1033() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1034() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1035() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1036() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1037() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1038() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1039() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1040() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1041() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1042() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1043() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1044() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1045() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1046() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1047() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1048() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1049() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1050() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1051() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1052() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1053() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1054() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1055() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1056() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1057() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1058() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1059() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1060() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1061() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1062() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1063() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1064() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1065() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1066() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1067() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1068() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1069() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1070() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1071() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1072() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1073() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1074() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1075() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1076() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1077() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1078() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1079() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1080() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1081() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1082() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1083() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1084() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1085() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1086() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1087() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1088() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1089() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1090() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1091() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1092() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1093() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1094() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1095() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1096() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1097() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1098() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1099() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1100() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1101() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1102() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1103() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1104() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1105() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1106() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1107() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1108() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1109() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1110() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1111() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1112() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1113() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1114() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1115() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1116() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1117() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1118() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1119() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1120() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1121() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1122() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1123() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1124() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1125() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1126() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1127() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1128() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1129() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1130() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1131() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1132() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1133() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1134() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1135() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1136() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1137() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1138() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1139() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1140() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1141() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1142() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1143() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1144() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1145() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1146() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1147() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1148() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1149() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1150() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1151() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1152() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1153() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1154() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1155() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1156() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1157() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1158() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1159() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1160() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1161() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1162() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1163() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1164() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1165() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1166() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1167() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1168() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1169() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1170() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1171() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1172() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1173() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1174() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1175() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1176() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1177() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1178() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1179() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1180() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1181() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1182() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1183() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1184() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1185() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1186() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1187() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1188() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1189() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1190() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1191() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1192() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1193() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1194() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1195() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1196() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1197() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1198() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1199() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1200() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1201() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1202() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1203() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1204() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1205() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1206() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1207() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1208() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1209() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1210() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1211() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1212() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1213() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1214() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1215() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1216() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1217() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1218() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1219() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1220() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1221() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1222() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1223() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1224() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1225() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1226() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1227() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1228() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1229() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1230() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1231() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1232() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1233() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1234() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1235() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1236() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1237() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1238() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1239() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1240() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1241() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1242() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1243() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1244() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1245() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1246() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1247() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1248() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1249() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1250() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1251() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1252() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1253() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1254() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1255() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1256() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1257() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1258() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1259() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1260() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1261() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1262() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1263() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1264() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1265() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1266() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1267() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1268() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1269() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1270() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1271() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1272() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1273() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1274() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1275() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1276() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1277() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1278() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1279() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1280() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1281() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1282() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1283() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1284() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1285() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1286() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1287() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1288() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1289() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1290() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1291() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1292() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1293() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1294() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1295() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1296() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1297() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1298() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1299() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1300() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1301() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1302() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1303() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1304() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1305() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1306() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1307() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1308() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1309() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1310() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1311() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1312() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1313() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1314() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1315() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1316() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1317() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1318() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1319() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1320() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1321() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1322() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1323() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1324() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1325() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1326() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1327() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1328() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1329() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1330() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1331() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1332() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1333() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1334() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1335() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1336() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1337() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1338() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1339() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1340() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1341() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1342() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1343() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1344() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1345() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1346() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1347() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1348() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1349() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1350() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1351() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1352() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1353() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1354() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1355() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1356() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1357() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1358() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1359() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1360() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1361() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1362() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1363() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1364() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1365() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1366() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1367() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1368() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1369() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1370() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1371() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1372() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1373() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1374() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1375() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1376() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1377() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1378() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1379() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1380() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1381() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1382() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1383() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1384() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1385() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1386() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1387() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1388() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1389() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1390() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1391() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1392() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1393() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1394() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1395() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1396() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1397() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1398() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1399() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1400() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1401() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1402() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1403() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1404() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1405() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1406() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1407() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1408() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1409() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1410() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1411() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1412() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1413() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1414() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1415() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1416() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1417() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1418() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1419() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1420() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1421() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1422() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1423() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1424() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1425() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1426() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1427() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1428() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1429() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1430() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1431() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1432() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1433() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1434() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1435() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1436() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1437() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1438() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1439() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1440() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1441() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1442() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1443() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1444() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1445() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1446() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1447() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1448() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1449() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1450() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1451() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1452() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1453() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1454() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1455() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1456() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1457() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1458() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1459() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1460() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1461() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1462() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1463() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1464() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1465() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1466() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1467() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1468() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1469() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1470() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1471() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1472() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1473() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1474() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1475() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1476() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1477() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1478() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1479() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1480() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1481() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1482() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1483() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1484() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1485() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1486() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1487() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1488() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1489() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1490() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1491() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1492() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1493() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1494() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1495() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1496() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1497() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1498() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1499() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1500() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1501() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1502() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1503() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1504() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1505() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1506() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1507() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1508() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1509() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1510() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1511() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1512() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1513() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1514() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1515() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1516() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1517() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1518() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1519() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1520() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1521() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1522() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1523() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1524() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1525() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1526() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1527() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1528() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1529() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1530() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1531() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1532() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1533() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1534() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1535() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1536() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1537() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1538() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1539() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1540() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1541() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1542() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1543() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1544() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1545() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1546() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1547() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1548() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1549() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1550() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1551() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1552() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1553() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1554() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1555() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1556() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1557() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1558() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1559() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1560() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1561() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1562() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1563() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1564() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1565() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1566() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1567() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1568() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1569() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1570() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1571() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1572() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1573() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1574() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1575() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1576() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1577() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1578() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1579() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1580() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1581() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1582() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1583() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1584() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1585() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1586() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1587() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1588() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1589() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1590() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1591() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1592() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1593() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1594() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1595() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1596() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1597() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1598() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1599() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1600() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1601() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1602() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1603() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1604() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1605() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1606() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1607() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1608() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1609() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1610() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1611() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1612() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1613() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1614() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1615() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1616() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1617() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1618() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1619() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1620() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1621() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1622() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1623() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1624() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1625() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1626() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1627() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1628() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1629() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1630() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1631() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1632() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1633() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1634() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1635() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1636() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1637() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1638() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1639() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1640() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1641() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1642() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1643() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1644() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1645() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1646() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1647() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1648() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1649() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1650() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1651() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1652() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1653() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1654() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1655() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1656() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1657() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1658() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1659() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1660() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1661() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1662() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1663() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1664() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1665() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1666() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1667() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1668() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1669() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1670() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1671() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1672() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1673() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1674() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1675() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1676() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1677() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1678() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1679() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1680() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1681() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1682() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1683() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1684() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1685() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1686() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1687() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1688() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1689() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1690() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1691() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1692() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1693() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1694() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1695() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1696() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1697() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1698() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1699() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1700() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1701() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1702() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1703() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1704() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1705() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1706() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1707() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1708() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1709() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1710() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1711() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1712() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1713() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1714() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1715() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1716() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1717() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1718() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1719() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1720() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1721() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1722() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1723() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1724() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1725() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1726() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1727() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1728() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1729() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1730() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1731() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1732() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1733() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1734() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1735() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1736() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1737() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1738() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1739() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1740() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1741() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1742() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1743() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1744() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1745() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1746() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1747() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1748() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1749() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1750() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1751() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1752() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1753() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1754() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1755() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1756() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1757() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1758() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1759() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1760() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1761() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1762() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1763() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1764() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1765() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1766() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1767() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1768() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1769() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1770() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1771() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1772() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1773() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1774() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1775() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1776() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1777() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1778() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1779() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1780() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1781() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1782() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1783() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1784() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1785() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1786() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1787() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1788() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1789() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1790() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1791() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1792() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1793() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1794() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1795() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1796() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1797() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1798() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1799() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1800() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1801() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1802() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1803() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1804() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1805() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1806() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1807() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1808() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1809() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1810() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1811() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1812() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1813() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1814() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1815() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1816() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1817() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1818() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1819() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1820() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1821() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1822() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1823() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1824() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1825() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1826() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1827() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1828() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1829() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1830() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1831() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1832() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1833() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1834() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1835() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1836() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1837() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1838() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1839() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1840() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1841() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1842() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1843() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1844() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1845() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1846() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1847() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1848() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1849() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1850() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1851() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1852() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1853() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1854() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1855() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1856() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1857() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1858() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1859() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1860() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1861() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1862() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1863() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1864() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1865() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1866() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1867() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1868() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1869() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1870() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1871() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1872() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1873() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1874() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1875() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1876() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1877() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1878() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1879() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1880() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1881() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1882() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1883() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1884() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1885() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1886() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1887() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1888() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1889() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1890() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1891() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1892() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1893() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1894() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1895() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1896() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1897() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1898() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1899() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1900() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1901() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1902() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1903() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1904() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1905() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1906() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1907() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1908() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1909() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1910() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1911() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1912() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1913() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1914() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1915() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1916() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1917() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1918() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1919() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1920() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1921() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1922() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1923() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1924() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1925() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1926() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1927() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1928() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1929() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1930() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1931() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1932() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1933() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1934() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1935() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1936() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1937() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1938() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1939() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1940() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1941() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1942() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1943() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1944() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1945() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1946() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1947() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1948() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1949() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1950() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1951() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1952() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1953() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1954() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1955() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1956() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1957() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1958() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1959() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1960() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1961() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1962() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1963() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1964() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1965() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1966() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1967() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1968() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1969() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1970() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1971() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1972() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1973() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1974() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1975() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1976() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1977() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1978() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1979() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1980() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1981() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1982() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1983() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1984() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1985() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1986() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1987() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1988() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1989() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1990() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1991() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1992() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1993() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1994() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1995() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1996() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1997() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1998() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}
{% macro m1999() %}
select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 select 1 
{% endmacro %}