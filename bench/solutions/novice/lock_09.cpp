#include <bits/stdc++.h>
using namespace std;
typedef vector<vector<int>> vvi;

vvi rot(vvi a){
	vvi b=a;
	int s=a.size();
	for(int i=0;i<s;i++) for(int j=0;j<s;j++) b[j][s-1-i]=a[i][j];
	return b;
}

bool solution(vector<vector<int>> key, vector<vector<int>> lock) {
	int ks=key.size(), ls=lock.size();
	int need=0;
	for(auto &v:lock) need+=count(v.begin(),v.end(),0);
	int t=4;
	while(t--){
		for(int r=1-ks;r<lock.size();r++){
			for(int c=1-ks;c<=ls;c++){
				int got=0;
				for(int i=max(r,0);i<min(r+ks,ls);i++){
					for(int j=max(c,0);j<min(c+ks,ls);j++){
						if(key[i-r][j-c]&&lock[i][j]) got=-1000; //돌기끼리 만남
						else if(key[i-r][j-c]) got++;
					}
				}
				if(got==need) return true;
			}
		}
		key=rot(key);
	}
	return false;
}
